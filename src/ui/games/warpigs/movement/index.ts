// One chunk, which a table that writes no orders and launches no torpedoes never loads on the squadron screen.
export { AmendOrder, AmendRam } from './amend';
export { DivisionOrder } from './DivisionOrder';
export { MoveBar } from './MoveBar';
export { OrderDialog, OrdersDialog } from './OrdersDialog';
export { RamDialog } from './RamDialog';
export { ShipMovement } from './ShipMovement';
export { TorpedoesDialog } from './TorpedoesDialog';
export { TurnSheet } from './TurnSheet';
