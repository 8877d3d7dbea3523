import { reasonOf } from '../core/problems';
import { shelf } from '.';
import type { Delivery } from './delivery';

/** Answers a worker that asks for a model. */
export async function supplyModel(id: string): Promise<Delivery> {
  const name = shelf.find(id)?.name;
  if (!name) return null;
  try {
    return { bytes: await shelf.bytes(id), name };
  } catch (thrown) {
    return { fault: reasonOf(thrown) };
  }
}
