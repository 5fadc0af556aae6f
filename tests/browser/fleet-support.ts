import { expect, type Page } from '@playwright/test';
import { shelved } from './support/stored';

export const squadronOf = (name: string, ...ships) => ({ name, ships: ships.map((ship) => ({ ship })) });

/** Waits until these are the squadrons stored, each with its ships' names. */
export const expectSquadrons = (page: Page, lines: Record<string, string[]>) =>
  expect
    .poll(async () =>
      (await shelved(page, 'squadrons')).map(({ name, ships }) => [name, ships.map(({ ship }) => ship.name)]).sort(),
    )
    .toEqual(Object.entries(lines).sort());
