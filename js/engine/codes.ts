// The engine's enums. The build turns each use into its number.
export {
  Bound,
  Detail,
  Fact,
  Glance,
  Invalid,
  Reading,
  Scope,
  Step,
  Type,
  Words,
} from '../../pkg/core/respite.js';
