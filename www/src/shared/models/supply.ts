import { reasonOf } from '../../base/core/problems';
import { modelLibrary } from '.';
import type { Delivery } from './delivery';

/** Answers a worker that asks for a model. */
export async function supplyModel(id: string): Promise<Delivery> {
  const name = modelLibrary.find(id)?.name;
  if (!name) return null;
  try {
    return { bytes: await modelLibrary.bytes(id), name };
  } catch (thrown) {
    return { fault: reasonOf(thrown) };
  }
}
