import '../../../testing/core';
import { expect, test } from 'vitest';
import { changeTeam } from '../../../shared/team';
import { Form } from './form';

test('every search is on our robot, which no opponent gets', () => {
  const rivals = { teams: [{ pace: 1 }] };
  changeTeam({ robot: 'robots/rookie', rivals });
  const form = new Form('robocon', 'improve');
  expect(form.request()).toMatchObject({ search: 'advise', robots: ['robots/rookie'], rivals });

  form.opponents.picked.value = [{ from: 'preset', id: 'presets/03' }];
  form.opponents.group.value = 'picked';
  for (const way of ['fresh', 'tune', 'coevolve'] as const) {
    form.way.value = way;
    const { settings, opponents = [] } = form.request();
    expect([settings, opponents.filter(({ robot }) => robot)]).toEqual([{ red_robot: 'robots/rookie' }, []]);
  }
});
