import type { Command } from 'commander';
import { InputError } from '../../shared/input-error';
import { LIMITS } from '../../shared/limits';
import { follow, parseMoves, parseRoute } from '../../shared/world/route';
import { makeTiling, NAMED_ORDERS } from '../../shared/world/tilings';
import { roomOf } from '../../shared/world/world';
import { wholeNumber } from './options';

export function addRoomCommand(program: Command): void {
  program
    .command('room')
    .description('Name the room that a route or a walk ends in, and give its distance from the start.')
    .argument('[route]', 'O, or a compass letter followed by f, l and r')
    .option('--moves <NESW>', 'compass moves on the floor, in place of a route')
    .option(
      '--order <n>',
      'rooms round each corner',
      wholeNumber(LIMITS.minOrder, LIMITS.maxOrder),
      NAMED_ORDERS.hyperbolic,
    )
    .option('--json', 'print one JSON value')
    .action((route: string | undefined, options: { moves?: string; order: number; json?: true }) => {
      if ((route === undefined) === (options.moves === undefined)) {
        throw new InputError('Give either a route, such as Nrf, or --moves, such as --moves NESW.');
      }
      const world = makeTiling(options.order);
      const end = roomOf(
        follow(world, route === undefined ? parseMoves(options.moves ?? '') : parseRoute(route)),
      );
      const [room, distance] = [world.name(end), world.distance(end)];
      console.log(options.json ? JSON.stringify({ room, distance }) : `${room}, at distance ${distance}`);
    });
}
