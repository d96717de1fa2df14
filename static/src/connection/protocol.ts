// Generated from the server's models by tools/protocol.py. Do not edit.

export const MAX_MESSAGE_BYTES = 67108864;
export const MAX_COMPARED = 8;
export const MAX_CHARACTERS = 8;
export const LITTLE_DATA = 5;

export type Protocol =
  | (Sent & {
      answer?: never;
      created?: never;
      home?: never;
      patch?: never;
      reply?: never;
      results?: never;
      sightings?: never;
    })
  | (Received & {
      action?: never;
      join?: never;
      new_document?: never;
      request?: never;
      view?: never;
    });

export interface Sent {
  action:
    | RenameDocument
    | DescribeDocument
    | Move
    | Settle
    | AddNote
    | WriteNote
    | Delete
    | Paste
    | EnterChancesInput
    | DragChance
    | FillChancesDown
    | ClearChances
    | NormaliseChances
    | Observe
    | RuleOut
    | Weigh
    | Retract
    | ClearEvidence
    | AddColumn
    | SetColumn
    | MoveColumn
    | DeleteColumn
    | EnterCells
    | DeleteRows
    | InsertRows
    | MoveRows
    | SortRows
    | RememberBox
    | ForgetBoxes
    | LinkSheet
    | SetLink
    | MapColumn
    | MapValue
    | KeepFitted
    | SampleSheet
    | NodesFromSheet
    | AddNode
    | RenameNode
    | DescribeNode
    | AddArc
    | ReorderParents
    | AddTree
    | CopyLearnedTree
    | RenameTree
    | DeleteTree
    | AddVariable
    | ChangeVariable
    | DeleteVariable
    | SetControl
    | AddPersonality
    | ChangePersonality
    | MovePersonality
    | DeletePersonality
    | SetLimits
    | AddScale
    | ChangeScale
    | DeleteScale
    | SplitBand
    | RenameBand
    | RemoveBand
    | AddTreeOnScale
    | SetSituation
    | PinQuery
    | SetQueryEvidence
    | UnpinQuery
    | SaveScenario
    | UpdateScenario
    | DescribeScenario
    | MoveScenario
    | DeleteScenario
    | ApplyScenario
    | StepScenario
    | AddSheet
    | RenameSheet
    | DeleteSheet
    | SetLearner
    | PinColumn
    | AddState
    | RenameState
    | MoveState
    | RemoveState
    | SetTest
    | AnnotateStep
    | AddStep
    | WriteStep
    | LeadBranch
    | StartAt
    | Combine
    | Teach
    | StartFromNothing
    | SetTestCost
    | RearrangeTree
    | GenerateTable
    | Travel;
  view:
    | QuestionView
    | PinnedView
    | EvidenceChanceView
    | LikeliestView
    | LeadsView
    | BeliefsView
    | FrequenciesView
    | ComparisonView
    | SumsView
    | WhyView
    | CourseView
    | UninformativeView
    | OffersView
    | CurveView
    | AssessmentView
    | ChanceRowsView
    | FittedRowsView
    | NextRowView
    | FragmentView
    | DecisionsView
    | TickView
    | GameView
    | GameTurnView
    | GameRoundsView
    | GameDealView
    | CaseFieldsView
    | TraceView
    | LearnedTreeView
    | RulesView
    | RulesTextView
    | TreeWhyView
    | TrainingHistoryView
    | LinkReportView
    | BeliefAdviceView
    | SideEffectsView
    | SituationsView
    | CharactersView
    | BehaviourView
    | TreeOutlineView
    | TruthsView
    | TruthView
    | TuningView
    | OptimisedTreeView
    | SheetProfileView
    | ContradictionsView
    | SheetRowsView;
  join: Join;
  request: EditRequest;
  new_document: NewDocument;
}
export interface RenameDocument {
  kind: "rename_document";
  name: string;
}
export interface DescribeDocument {
  kind: "describe_document";
  description: string;
}
export interface Move {
  kind: "move";
  places: Place[];
}
/**
 * The top left corner of the node or note with the same id.
 */
export interface Place {
  id: string;
  x: number;
  y: number;
}
/**
 * Give first places to imported nodes. Whichever tab lays them out first wins.
 */
export interface Settle {
  kind: "settle";
  places: Place[];
}
export interface AddNote {
  kind: "add_note";
  id: string;
  x: number;
  y: number;
  /**
   * @default ""
   */
  text?: string;
  /**
   * @default null
   */
  tree?: string | null;
}
export interface WriteNote {
  kind: "write_note";
  note: string;
  text: string;
}
/**
 * Delete nodes, steps and notes (`ids`), arcs and branches, all at once.
 */
export interface Delete {
  kind: "delete";
  /**
   * @default []
   */
  ids?: string[];
  /**
   * @default []
   */
  arcs?: Arc[];
  /**
   * @default []
   */
  branches?: Branch[];
}
export interface Arc {
  parent: string;
  child: string;
}
export interface Branch {
  step: string;
  key: string;
}
/**
 * Add copies of a fragment to the network or to `tree`, with its top left corner at (x, y).
 */
export interface Paste {
  kind: "paste";
  fragment: PortableInput;
  x: number;
  y: number;
  /**
   * @default null
   */
  tree?: string | null;
}
/**
 * Lists stand in for ranks, so that removing one element leaves the others' lines alone.
 */
export interface PortableInput {
  format: "hunchwork";
  version: 1;
  /**
   * @default "Untitled"
   */
  name?: string;
  /**
   * @default ""
   */
  description?: string;
  /**
   * @default []
   */
  nodes?: NodeInput[];
  /**
   * @default []
   */
  chances?: PortableChancesInput[];
  /**
   * @default []
   */
  findings?: FindingInput[];
  /**
   * @default []
   */
  scenarios?: ScenarioInput[];
  /**
   * @default null
   */
  current_scenario?: string | null;
  /**
   * @default []
   */
  queries?: QueryInput[];
  /**
   * @default []
   */
  variables?: WorldVariableInput[];
  /**
   * @default []
   */
  settings?: Setting[];
  /**
   * @default []
   */
  scales?: ScaleInput[];
  /**
   * @default []
   */
  personalities?: PersonalityInput[];
  /**
   * @default []
   */
  trees?: TreeInput[];
  /**
   * @default []
   */
  steps?: StepInput[];
  /**
   * @default []
   */
  notes?: NoteInput[];
  /**
   * @default []
   */
  places?: Place[];
  /**
   * @default []
   */
  links?: LinkInput[];
  /**
   * @default []
   */
  tables?: PortableSheetInput[];
}
export interface NodeInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  /**
   * @default ""
   */
  title?: string;
  /**
   * @default ""
   */
  note?: string;
  states: State[];
  /**
   * @default []
   */
  parents?: string[];
}
export interface State {
  id: string;
  name: string;
}
export interface PortableChancesInput {
  id: string;
  rows: number[][];
  /**
   * @default []
   */
  unfilled?: number[];
  /**
   * @default []
   */
  totals?: number[];
}
/**
 * Evidence about the node with the same id, as a likelihood for some of its states.
 */
export interface FindingInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  kind: "is" | "not" | "likelihood";
  weights: {
    [k: string]: number;
  };
}
export interface ScenarioInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  /**
   * @default ""
   */
  caption?: string;
  /**
   * @default null
   */
  about?: string | null;
  /**
   * @default []
   */
  findings?: FindingInput[];
}
export interface QueryInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  tokens: ("(" | ")" | "not" | "and" | "or" | "," | "|" | PinnedTermInput)[];
  /**
   * @default false
   */
  with_evidence?: boolean;
}
export interface PinnedTermInput {
  node: string;
  /**
   * @default null
   */
  state?: string | null;
  /**
   * @default false
   */
  negated?: boolean;
  text: string;
}
/**
 * It keeps its `values` and its range whatever it holds, so changing that loses nothing.
 */
export interface WorldVariableInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  /**
   * @default "boolean"
   */
  holds?: "boolean" | "enumeration" | "number";
  /**
   * @default []
   */
  values?: State[];
  /**
   * @default 0
   */
  least?: number;
  /**
   * @default 100
   */
  most?: number;
  /**
   * @default ""
   */
  note?: string;
}
/**
 * Where the control of the variable with the same id stands: a number, or a choice's id.
 */
export interface Setting {
  id: string;
  value: number | string;
}
/**
 * Bands of the belief that `node` is in `state`, from the lowest up.
 */
export interface ScaleInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  node: string;
  state: string;
  terms: State[];
}
export interface PersonalityInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  /**
   * @default ""
   */
  note?: string;
  /**
   * @default {}
   */
  limits?: {
    [k: string]: number[];
  };
  /**
   * @default 0
   */
  softness?: number;
}
export interface TreeInput {
  id: string;
  /**
   * @default 0
   */
  rank?: number;
  name: string;
  /**
   * @default null
   */
  root?: string | null;
}
/**
 * A decision if it has a test, and otherwise the action that it names.
 */
export interface StepInput {
  id: string;
  tree: string;
  /**
   * @default 0
   */
  rank?: number;
  /**
   * @default "act"
   */
  action?: string;
  /**
   * @default null
   */
  test?: BooleanTest | EnumerationTest | RangeTestInput | BeliefTestInput | BandTestInput | RandomTestInput | null;
  /**
   * @default {}
   */
  exits?: {
    [k: string]: string;
  };
  /**
   * @default 1
   */
  cost?: number;
  /**
   * @default ""
   */
  note?: string;
}
export interface BooleanTest {
  kind: "boolean";
  variable: string;
}
/**
 * A branch for each value that has an exit, keyed by its id, and OTHERWISE for the rest.
 */
export interface EnumerationTest {
  kind: "enumeration";
  variable: string;
}
/**
 * Both ends are included, and either may be left open.
 */
export interface RangeTestInput {
  kind: "range";
  variable: string;
  /**
   * @default null
   */
  least?: number | null;
  /**
   * @default null
   */
  most?: number | null;
}
export interface BeliefTestInput {
  kind: "belief";
  node: string;
  state: string;
  /**
   * @default ">"
   */
  comparison?: ">" | "≥" | "<" | "≤";
  threshold: number;
}
/**
 * Whether the scale reads `term`; with no term, a branch for each, as for an enumeration.
 */
export interface BandTestInput {
  kind: "band";
  scale: string;
  /**
   * @default null
   */
  term?: string | null;
}
/**
 * A branch for each option, keyed by its id. A choice lasts `timeout` ticks at most.
 */
export interface RandomTestInput {
  kind: "random";
  options: OptionInput[];
  /**
   * @default null
   */
  timeout?: number | null;
}
export interface OptionInput {
  id: string;
  /**
   * @default 1
   */
  weight?: number;
}
export interface NoteInput {
  id: string;
  /**
   * @default ""
   */
  text?: string;
  /**
   * @default null
   */
  tree?: string | null;
}
/**
 * The designer's own numbers are kept as they are, and count as `imagined` cases in each row.
 *
 * What it names by id may have been deleted. That part then has no effect until it is back.
 */
export interface LinkInput {
  /**
   * @default "link"
   */
  id?: "link";
  sheet: string;
  /**
   * @default 10
   */
  imagined?: number;
  /**
   * @default true
   */
  uses_em?: boolean;
  /**
   * @default {}
   */
  columns?: {
    [k: string]: string | null;
  };
  /**
   * @default {}
   */
  values?: {
    [k: string]: {
      [k: string]: string | null;
    };
  };
}
export interface PortableSheetInput {
  id: string;
  /**
   * @default "id3"
   */
  method?: "id3" | "c45";
  /**
   * @default null
   */
  max_depth?: number | null;
  /**
   * @default null
   */
  min_leaf?: number | null;
  /**
   * @default []
   */
  pins?: Pin[];
  name: string;
  columns: SheetColumnInput[];
  /**
   * @default []
   */
  rows?: string[][];
}
export interface Pin {
  path: [string, string][];
  column: string;
}
export interface SheetColumnInput {
  id: string;
  name: string;
  /**
   * @default "category"
   */
  kind?: "category" | "number";
  /**
   * @default "attribute"
   */
  role?: "attribute" | "target" | "ignored";
  /**
   * @default false
   */
  is_kind_fixed?: boolean;
  /**
   * @default false
   */
  decimal_comma?: boolean;
  /**
   * @default true
   */
  merges_spellings?: boolean;
  /**
   * @default false
   */
  is_identifier?: boolean;
  /**
   * @default []
   */
  offers?: string[];
}
/**
 * Type or paste a block of cells. `held` are the columns just typed in the same row.
 */
export interface EnterChancesInput {
  node: string;
  layout: string;
  kind: "enter_chances";
  row: number;
  column: number;
  texts: string[][];
  /**
   * @default []
   */
  held?: number[];
  /**
   * @default false
   */
  as_counts?: boolean;
}
/**
 * Set one cell by its bar. The others keep the proportions of the row as it was `grabbed`,
 * so that they come back if the bar is dragged to the end and away again.
 */
export interface DragChance {
  node: string;
  layout: string;
  kind: "drag_chance";
  row: number;
  column: number;
  chance: number;
  grabbed: number[];
}
/**
 * Copy the top row of a range into the rows below it. All four bounds are included.
 */
export interface FillChancesDown {
  node: string;
  layout: string;
  kind: "fill_chances_down";
  top: number;
  bottom: number;
  left: number;
  right: number;
  /**
   * @default false
   */
  as_counts?: boolean;
}
/**
 * Return rows to "not filled in yet". Both bounds are included.
 */
export interface ClearChances {
  node: string;
  layout: string;
  kind: "clear_chances";
  top: number;
  bottom: number;
}
/**
 * Scale one row, or every flagged row, to sum to 1.
 */
export interface NormaliseChances {
  node: string;
  layout: string;
  kind: "normalise_chances";
  /**
   * @default null
   */
  row?: number | null;
}
/**
 * With `toggle`, observing the observed state retracts it, however fast the clicks come.
 */
export interface Observe {
  kind: "observe";
  node: string;
  state: string;
  /**
   * @default false
   */
  toggle?: boolean;
}
/**
 * Rule a state out, or let it back in if it was ruled out.
 */
export interface RuleOut {
  kind: "rule_out";
  node: string;
  state: string;
}
/**
 * Likelihood evidence. States that are not listed weigh 1.
 */
export interface Weigh {
  kind: "weigh";
  node: string;
  weights: {
    [k: string]: number;
  };
}
export interface Retract {
  kind: "retract";
  node: string;
}
export interface ClearEvidence {
  kind: "clear_evidence";
}
export interface AddColumn {
  kind: "add_column";
  sheet: string;
  column: string;
  index: number;
}
/**
 * Change a column's name, kind, role or spelling rule. The text of its cells never changes.
 */
export interface SetColumn {
  kind: "set_column";
  sheet: string;
  column: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default null
   */
  holds?: "category" | "number" | null;
  /**
   * @default null
   */
  role?: "attribute" | "target" | "ignored" | null;
  /**
   * @default null
   */
  merges_spellings?: boolean | null;
  /**
   * @default null
   */
  decimal_comma?: boolean | null;
}
export interface MoveColumn {
  kind: "move_column";
  sheet: string;
  column: string;
  index: number;
}
export interface DeleteColumn {
  kind: "delete_column";
  sheet: string;
  column: string;
}
/**
 * Type or paste `texts`, a list per row; a single list is repeated down all the rows.
 *
 * Rows past the last id issued are added at the end, and so are columns beyond those named.
 */
export interface EnterCells {
  sheet: string;
  rows: number[];
  kind: "enter_cells";
  columns: string[];
  texts: string[][];
}
export interface DeleteRows {
  sheet: string;
  rows: number[];
  kind: "delete_rows";
}
/**
 * Add as many rows as are named, above the first or below the last of them.
 */
export interface InsertRows {
  sheet: string;
  rows: number[];
  kind: "insert_rows";
  side: "above" | "below";
  /**
   * @default false
   */
  copies?: boolean;
}
/**
 * Gather the rows, `by` places below the first of them (above, if negative).
 */
export interface MoveRows {
  sheet: string;
  rows: number[];
  kind: "move_rows";
  by: number;
}
export interface SortRows {
  kind: "sort_rows";
  sheet: string;
  column: string;
  /**
   * @default false
   */
  descending?: boolean;
}
/**
 * Add an opened box to the linked table, which is made if there is none.
 */
export interface RememberBox {
  kind: "remember_box";
  box: GameBoxInput;
}
export interface GameBoxInput {
  /**
   * @default false
   */
  gold?: boolean;
  /**
   * @default false
   */
  trap?: boolean;
  /**
   * @default false
   */
  locked?: boolean;
}
export interface ForgetBoxes {
  kind: "forget_boxes";
}
/**
 * Make the network follow a table, or with null stop doing so.
 */
export interface LinkSheet {
  kind: "link_sheet";
  sheet: string | null;
}
export interface SetLink {
  kind: "set_link";
  /**
   * @default null
   */
  imagined?: number | null;
  /**
   * @default null
   */
  uses_em?: boolean | null;
}
export interface MapColumn {
  kind: "map_column";
  node: string;
  column: string | null;
}
/**
 * Say which state a value means, or with null that it is missing. `forget` undoes that.
 */
export interface MapValue {
  kind: "map_value";
  node: string;
  value: string;
  /**
   * @default null
   */
  state?: string | null;
  /**
   * @default false
   */
  forget?: boolean;
}
/**
 * Make the fitted numbers the designer's own, and unlink.
 */
export interface KeepFitted {
  kind: "keep_fitted";
}
export interface SampleSheet {
  kind: "sample_sheet";
  sheet: string;
  rows: number;
  /**
   * @default 0
   */
  missing?: number;
  /**
   * @default 0
   */
  seed?: number;
}
/**
 * Link a table, and add a node for each of its columns that has none and could be one.
 */
export interface NodesFromSheet {
  kind: "nodes_from_sheet";
  sheet: string;
}
export interface AddNode {
  kind: "add_node";
  id: string;
  x: number;
  y: number;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default []
   */
  parents?: string[];
}
export interface RenameNode {
  kind: "rename_node";
  node: string;
  name: string;
}
export interface DescribeNode {
  kind: "describe_node";
  node: string;
  /**
   * @default null
   */
  title?: string | null;
  /**
   * @default null
   */
  note?: string | null;
}
export interface AddArc {
  kind: "add_arc";
  parent: string;
  child: string;
}
export interface ReorderParents {
  kind: "reorder_parents";
  node: string;
  parents: string[];
}
export interface AddTree {
  kind: "add_tree";
  tree: string;
}
/**
 * Draw a table's learned tree, declaring a world variable for each column that it tests.
 */
export interface CopyLearnedTree {
  kind: "copy_learned_tree";
  sheet: string;
  tree: string;
}
export interface RenameTree {
  kind: "rename_tree";
  tree: string;
  name: string;
}
export interface DeleteTree {
  kind: "delete_tree";
  tree: string;
}
export interface AddVariable {
  kind: "add_variable";
  variable: string;
  holds: "boolean" | "enumeration" | "number";
  /**
   * @default null
   */
  name?: string | null;
}
/**
 * Only what is given changes. `values` is the whole list, so it adds, renames and reorders.
 */
export interface ChangeVariable {
  kind: "change_variable";
  variable: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default null
   */
  holds?: "boolean" | "enumeration" | "number" | null;
  /**
   * @default null
   */
  values?: State[] | null;
  /**
   * @default null
   */
  least?: number | null;
  /**
   * @default null
   */
  most?: number | null;
  /**
   * @default null
   */
  note?: string | null;
}
/**
 * Tests that read it stay, and are listed as problems.
 */
export interface DeleteVariable {
  kind: "delete_variable";
  variable: string;
}
export interface SetControl {
  kind: "set_control";
  variable: string;
  value: number | string;
}
/**
 * With `like`, a copy of that personality, placed after it.
 */
export interface AddPersonality {
  kind: "add_personality";
  personality: string;
  /**
   * @default null
   */
  like?: string | null;
}
export interface ChangePersonality {
  kind: "change_personality";
  personality: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default null
   */
  softness?: number | null;
}
export interface MovePersonality {
  kind: "move_personality";
  personality: string;
  index: number;
}
export interface DeletePersonality {
  kind: "delete_personality";
  personality: string;
}
export interface SetLimits {
  kind: "set_limits";
  personality: string;
  scale: string;
  limits: number[];
}
export interface AddScale {
  kind: "add_scale";
  scale: string;
  node: string;
  state: string;
  /**
   * @default null
   */
  name?: string | null;
}
export interface ChangeScale {
  kind: "change_scale";
  scale: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default null
   */
  node?: string | null;
  /**
   * @default null
   */
  state?: string | null;
}
/**
 * Tests that read it stay, and are listed as problems.
 */
export interface DeleteScale {
  kind: "delete_scale";
  scale: string;
}
/**
 * A new band takes the upper half of this one, and every tree decides as it did.
 */
export interface SplitBand {
  scale: string;
  band: string;
  kind: "split_band";
  new: string;
}
export interface RenameBand {
  scale: string;
  band: string;
  kind: "rename_band";
  name: string;
}
/**
 * The band below takes over its beliefs or, for the lowest, the band above.
 */
export interface RemoveBand {
  scale: string;
  band: string;
  kind: "remove_band";
}
/**
 * A first tree to build on: one decision on the scale, and an action for each band.
 */
export interface AddTreeOnScale {
  kind: "add_tree_on_scale";
  tree: string;
  scale: string;
}
/**
 * Several observations and controls as one step. A node given None is retracted.
 */
export interface SetSituation {
  kind: "set_situation";
  /**
   * @default {}
   */
  seen?: {
    [k: string]: string | null;
  };
  /**
   * @default {}
   */
  controls?: {
    [k: string]: string;
  };
}
/**
 * Pinning a question that is already pinned changes nothing.
 */
export interface PinQuery {
  kind: "pin_query";
  id: string;
  text: string;
  /**
   * @default false
   */
  with_evidence?: boolean;
}
export interface SetQueryEvidence {
  kind: "set_query_evidence";
  id: string;
  with_evidence: boolean;
}
export interface UnpinQuery {
  kind: "unpin_query";
  id: string;
}
export interface SaveScenario {
  kind: "save_scenario";
  scenario: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default ""
   */
  caption?: string;
  /**
   * @default null
   */
  about?: string | null;
}
export interface UpdateScenario {
  kind: "update_scenario";
  scenario: string;
}
/**
 * Changes the fields that are given. An `about` of None leaves the node to be chosen.
 */
export interface DescribeScenario {
  kind: "describe_scenario";
  scenario: string;
  /**
   * @default null
   */
  name?: string | null;
  /**
   * @default null
   */
  caption?: string | null;
  /**
   * @default null
   */
  about?: string | null;
}
export interface MoveScenario {
  kind: "move_scenario";
  scenario: string;
  index: number;
}
export interface DeleteScenario {
  kind: "delete_scenario";
  scenario: string;
}
export interface ApplyScenario {
  kind: "apply_scenario";
  scenario: string;
}
/**
 * Counted from the bookmark here, so that each press is one step however fast they come.
 */
export interface StepScenario {
  kind: "step_scenario";
  by: -1 | 1;
}
export interface AddSheet {
  kind: "add_sheet";
  sheet: string;
}
export interface RenameSheet {
  kind: "rename_sheet";
  sheet: string;
  name: string;
}
export interface DeleteSheet {
  kind: "delete_sheet";
  sheet: string;
}
/**
 * Only the settings that are given change. Null lifts a limit.
 */
export interface SetLearner {
  kind: "set_learner";
  sheet: string;
  /**
   * @default "id3"
   */
  method?: "id3" | "c45";
  /**
   * @default null
   */
  max_depth?: number | null;
  /**
   * @default null
   */
  min_leaf?: number | null;
}
/**
 * Make a node of the learned tree split on a column, or with null let it choose again.
 */
export interface PinColumn {
  kind: "pin";
  sheet: string;
  path: [string, string][];
  column: string | null;
}
export interface AddState {
  kind: "add_state";
  node: string;
  state: string;
  /**
   * @default null
   */
  name?: string | null;
}
export interface RenameState {
  kind: "rename_state";
  node: string;
  state: string;
  name: string;
}
export interface MoveState {
  kind: "move_state";
  node: string;
  state: string;
  index: number;
}
export interface RemoveState {
  kind: "remove_state";
  node: string;
  state: string;
}
/**
 * With no test, the step becomes an action. As many branches as can be are kept.
 */
export interface SetTest {
  kind: "set_test";
  step: string;
  test: BooleanTest | EnumerationTest | RangeTestInput | BeliefTestInput | BandTestInput | RandomTestInput | null;
}
/**
 * Only what is given changes.
 */
export interface AnnotateStep {
  kind: "annotate_step";
  step: string;
  /**
   * @default null
   */
  action?: string | null;
  /**
   * @default null
   */
  cost?: number | null;
  /**
   * @default null
   */
  note?: string | null;
}
/**
 * Add an action at the end of `branch`. With no branch, it starts a tree that has no root.
 */
export interface AddStep {
  kind: "add_step";
  id: string;
  tree: string;
  x: number;
  y: number;
  /**
   * @default null
   */
  branch?: Branch | null;
}
/**
 * Make a step whatever its text says. A `condition` must be a question with a yes and a no.
 */
export interface WriteStep {
  kind: "write_step";
  step: string;
  text: string;
  /**
   * @default false
   */
  is_condition?: boolean;
}
export interface LeadBranch {
  kind: "lead_branch";
  branch: Branch;
  target: string;
}
export interface StartAt {
  kind: "start_at";
  step: string;
}
/**
 * Follow a two-way decision with a second, `id`, which repeats its test until it is written.
 *
 * With "and" the two share their no branch, and with "or" their yes. If that branch is loose, it
 * is given the new action `spare`, since there must be something to share.
 */
export interface Combine {
  kind: "combine";
  step: string;
  how: "and" | "or";
  id: string;
  spare: string;
  /**
   * @default []
   */
  places?: Place[];
}
/**
 * Add a situation with its answer: a class, or a number such as a reward.
 */
export interface Teach {
  kind: "teach";
  sheet: string;
  situation: {
    [k: string]: string;
  };
  answer: string;
  /**
   * @default false
   */
  is_number?: boolean;
}
/**
 * Delete every row. The columns remember their commonest values, to go on offering them.
 */
export interface StartFromNothing {
  kind: "start_from_nothing";
  sheet: string;
}
/**
 * One cost for all the steps that make the same test.
 */
export interface SetTestCost {
  kind: "set_test_cost";
  steps: string[];
  cost: number;
}
/**
 * Take up what `optimised_tree` offers: in place, or as a new tree with the id `copy_as`.
 */
export interface RearrangeTree {
  kind: "rearrange_tree";
  tree: string;
  arrangement: ArrangementInput;
  /**
   * @default null
   */
  copy_as?: string | null;
}
export interface ArrangementInput {
  basis: string;
  steps: ArrangedStepInput[];
}
export interface ArrangedStepInput {
  origin: string;
  exits: {
    [k: string]: number;
  };
  /**
   * @default null
   */
  place?: [number, number] | null;
}
export interface GenerateTable {
  kind: "generate_table";
  tree: string;
  sheet: string;
  recipe?: Recipe;
}
export interface Recipe {
  /**
   * @default 100
   */
  rows?: number;
  /**
   * @default 0
   */
  noise?: number;
  /**
   * @default 0
   */
  irrelevant?: number;
  /**
   * @default 0
   */
  seed?: number;
  /**
   * @default null
   */
  personality?: string | null;
}
export interface Travel {
  kind: "undo" | "redo";
}
export interface QuestionView {
  kind: "question";
  text: string;
  /**
   * @default false
   */
  with_evidence?: boolean;
}
export interface PinnedView {
  kind: "pinned";
  id: string;
}
export interface EvidenceChanceView {
  kind: "evidence_chance";
}
/**
 * The most likely full explanation, with the nodes where it surprises first.
 */
export interface LikeliestView {
  kind: "likeliest";
}
/**
 * What to check next, and what each outcome would make the belief in the target's `state`.
 */
export interface LeadsView {
  kind: "leads";
  target: string;
  state: string;
}
export interface BeliefsView {
  kind: "beliefs";
}
/**
 * Counts of the `nodes`, which by default suit the target. Other evidence is taken as given.
 */
export interface FrequenciesView {
  kind: "frequencies";
  target: string;
  state: string;
  /**
   * @default []
   */
  nodes?: string[];
  /**
   * @default ""
   */
  noun?: string;
}
export interface ComparisonView {
  kind: "comparison";
  scenarios: string[];
  /**
   * @default 30
   */
  most?: number;
}
/**
 * How one state's belief follows from the tables, with the `opened` terms worked out too.
 */
export interface SumsView {
  kind: "sums";
  target: string;
  state: string;
  /**
   * @default []
   */
  opened?: string[];
}
/**
 * What the `news` did to the `target`: by default, the newest finding to what it moved most.
 */
export interface WhyView {
  kind: "why";
  /**
   * @default null
   */
  target?: string | null;
  /**
   * @default null
   */
  news?: string | null;
}
/**
 * One state's belief across the observations, and how much each of them matters to it.
 */
export interface CourseView {
  kind: "course";
  target: string;
  state: string;
}
/**
 * The nodes that cannot now say anything about the target, whatever the tables hold.
 */
export interface UninformativeView {
  kind: "uninformative";
  target: string;
}
/**
 * Completions of the text before the caret.
 */
export interface OffersView {
  kind: "offers";
  typed: string;
}
export interface CurveView {
  sheet: string;
  kind: "learning_curve";
  /**
   * @default 0
   */
  seed?: number;
}
export interface AssessmentView {
  sheet: string;
  kind: "assessment";
  plan: TestPlanInput;
}
export interface TestPlanInput {
  /**
   * @default 10
   */
  folds?: number;
  /**
   * @default null
   */
  test_share?: number | null;
  /**
   * @default 0
   */
  seed?: number;
}
export interface ChanceRowsView {
  kind: "chance_rows";
  node: string;
  start: number;
  stop: number;
}
/**
 * The rows with the linked examples counted in. Their totals are those examples alone.
 */
export interface FittedRowsView {
  kind: "fitted_rows";
  node: string;
  start: number;
  stop: number;
}
/**
 * The first row with a flag after a given one, going round to the top if need be.
 */
export interface NextRowView {
  kind: "next_chance_row";
  node: string;
  flag: "unfilled" | "bad";
  after: number;
}
export interface FragmentView {
  kind: "fragment";
  ids: string[];
}
/**
 * What each personality does now, on a first tick. They all get the same rolls.
 */
export interface DecisionsView {
  tree: string;
  kind: "decisions";
  /**
   * @default 0
   */
  seed?: number;
}
export interface TickView {
  tree: string;
  kind: "tick";
  seed: number;
  tick: number;
  characters: TickCharacter[];
}
export interface TickCharacter {
  /**
   * @default null
   */
  personality?: string | null;
  /**
   * @default {}
   */
  memory?: {
    [k: string]: [string, number];
  };
}
/**
 * Who plays this round and what they have learned. Refused if the document cannot play.
 */
export interface GameView {
  tree: string;
  seed: number;
  kind: "game";
}
/**
 * The next visit. `choices` says whether each visit so far opened its box.
 */
export interface GameTurnView {
  tree: string;
  seed: number;
  kind: "game_turn";
  boxes: GameBoxInput[];
  choices: boolean[];
}
/**
 * Many rounds, in which nobody learns. With no `boxes`, each is dealt at random.
 */
export interface GameRoundsView {
  tree: string;
  seed: number;
  kind: "game_rounds";
  boxes: GameBoxInput[] | null;
}
export interface GameDealView {
  kind: "game_deal";
  seed: number;
}
/**
 * The columns that the tree tests, in the table's order.
 */
export interface CaseFieldsView {
  sheet: string;
  kind: "tree_fields";
}
export interface TraceView {
  sheet: string;
  kind: "tree_trace";
  /**
   * @default null
   */
  row?: number | null;
  /**
   * @default {}
   */
  case?: {
    [k: string]: string;
  };
}
/**
 * With a `step`, the tree as it stood after that many splits.
 */
export interface LearnedTreeView {
  sheet: string;
  kind: "learned_tree";
  /**
   * @default []
   */
  fans?: [[string, string][], number][];
  /**
   * @default []
   */
  reveal?: [string, string][][];
  /**
   * @default false
   */
  is_all_open?: boolean;
  /**
   * @default null
   */
  step?: number | null;
}
/**
 * One page of rules: the last one, if the tree has shrunk to fewer than `start`.
 */
export interface RulesView {
  sheet: string;
  kind: "tree_rules";
  start: number;
  count: number;
}
export interface RulesTextView {
  sheet: string;
  kind: "tree_rules_text";
}
/**
 * The sums are those of `column`, or else of the node's own split.
 */
export interface TreeWhyView {
  sheet: string;
  kind: "tree_why";
  /**
   * @default []
   */
  path?: [string, string][];
  /**
   * @default null
   */
  column?: string | null;
}
export interface TrainingHistoryView {
  sheet: string;
  kind: "training_history";
}
export interface LinkReportView {
  kind: "link_report";
}
export interface BeliefAdviceView {
  kind: "belief_advice";
  target: string;
  state: string;
  /**
   * @default null
   */
  wanted?: number | null;
}
/**
 * What a suggestion would do to the beliefs, starting with the one that it is for.
 */
export interface SideEffectsView {
  kind: "side_effects";
  target: string;
  state: string;
  edit: EnterChancesInput;
}
/**
 * The same table always offers the same situations.
 */
export interface SituationsView {
  kind: "training_situations";
  sheet: string;
}
export interface CharactersView {
  tree: string | null;
  kind: "characters";
}
/**
 * Observations and controls that are not varied stay as they are in the document.
 */
export interface BehaviourView {
  tree: string | null;
  kind: "behaviour";
  /**
   * @default null
   */
  varied?: VariedInput | null;
}
export interface VariedInput {
  /**
   * @default []
   */
  nodes?: string[];
  /**
   * @default []
   */
  variables?: string[];
}
export interface TreeOutlineView {
  kind: "tree_outline";
  tree: string;
}
/**
 * The drawn trees for which a table has every column that they test.
 */
export interface TruthsView {
  kind: "truths";
  sheet: string;
}
export interface TruthView {
  kind: "truth";
  sheet: string;
  tree: string;
  /**
   * @default null
   */
  personality?: string | null;
}
export interface TuningView {
  tree: string;
  /**
   * @default null
   */
  sheet?: string | null;
  /**
   * @default null
   */
  personality?: string | null;
  /**
   * @default 0
   */
  seed?: number;
  kind: "tuning";
}
export interface OptimisedTreeView {
  tree: string;
  /**
   * @default null
   */
  sheet?: string | null;
  /**
   * @default null
   */
  personality?: string | null;
  /**
   * @default 0
   */
  seed?: number;
  kind: "optimised_tree";
}
export interface SheetProfileView {
  kind: "sheet_profile";
  sheet: string;
}
/**
 * How many rows contradict another, and which of the given `rows` do.
 */
export interface ContradictionsView {
  kind: "contradictions";
  sheet: string;
  rows: number[];
}
/**
 * Rows `start` to `stop` of those in all of the `filters`, in all or some columns.
 */
export interface SheetRowsView {
  kind: "sheet_rows";
  sheet: string;
  start: number;
  stop: number;
  /**
   * @default []
   */
  filters?: (WithValues | InRange | WithStrays | Containing | Contradictory | AtNode | InConfusionCell)[];
  /**
   * @default null
   */
  columns?: string[] | null;
}
/**
 * Rows with one of these labels. Null stands for a missing value.
 */
export interface WithValues {
  column: string;
  kind: "values";
  values: (string | null)[];
}
export interface InRange {
  column: string;
  kind: "range";
  least: number | null;
  most: number | null;
}
export interface WithStrays {
  column: string;
  kind: "strays";
}
export interface Containing {
  kind: "text";
  text: string;
}
export interface Contradictory {
  kind: "contradictory";
}
/**
 * The examples that reach a node of the learned tree.
 */
export interface AtNode {
  kind: "node";
  path: [string, string][];
}
/**
 * The rows of one class that an assessment's trees took for another, or got right.
 */
export interface InConfusionCell {
  kind: "confusion";
  run: string;
  plan: TestPlanInput;
  actual: string;
  predicted: string;
}
export interface Join {
  document: string;
  tab: string;
}
export interface EditRequest {
  id: string;
  /**
   * @default null
   */
  gesture?: string | null;
  action: {
    [k: string]: unknown;
  };
}
/**
 * An empty document, unless it is to be a copy of an `example` or of an `original`.
 */
export interface NewDocument {
  /**
   * @default null
   */
  example?: string | null;
  /**
   * @default null
   */
  original?: string | null;
}
export interface Received {
  results: Results;
  patch: Patch;
  answer: Answer;
  reply: Reply;
  created: Created;
  home: Home;
  sightings: Sightings;
}
export interface Results {
  question: Answered;
  pinned: Answered;
  evidence_chance: Probability;
  likeliest: FullExplanation;
  leads: Leads;
  beliefs: Beliefs;
  frequencies: Frequencies;
  comparison: Comparison;
  sums: Derived;
  why: Why;
  course: Course;
  uninformative: Uninformative;
  offers: Offers;
  learning_curve: CurveRun;
  assessment: AssessmentRun;
  chance_rows: ChanceRows;
  fitted_rows: ChanceRows;
  next_chance_row: FoundRow;
  fragment: Portable;
  decisions: Decisions;
  tick: TickTurns;
  game: GameTable;
  game_turn: GameTurn;
  game_rounds: GameRounds;
  game_deal: GameDeal;
  tree_fields: CaseFields;
  tree_trace: Traced;
  learned_tree: ShownTree;
  tree_rules: ShownRules;
  tree_rules_text: RulesText;
  tree_why: Explanation;
  training_history: TrainingHistory;
  link_report: LinkReport;
  belief_advice: BeliefAdvice;
  side_effects: SideEffects;
  training_situations: TrainingOffer;
  characters: CastNow;
  behaviour: Behaviour;
  tree_outline: TreeOutline;
  truths: Truths;
  truth: TruthReport;
  tuning: Tuning;
  optimised_tree: Optimisation;
  sheet_profile: SheetProfile;
  contradictions: Contradictions;
  sheet_rows: SheetRows;
}
export interface Answered {
  question: string;
  /**
   * @default []
   */
  listed: string[];
  /**
   * @default []
   */
  rows: AnswerRow[];
  /**
   * @default null
   */
  fault: Fault | null;
}
export interface AnswerRow {
  states: string[];
  probability: Probability;
}
export interface Probability {
  value: number;
  headline: string;
  decimal: string;
}
export interface Fault {
  message: string;
  /**
   * @default null
   */
  place: [string, string, string] | null;
}
export interface FullExplanation {
  probability: Probability;
  picks: Pick[];
}
export interface Pick {
  node: string;
  state: string;
  alone: string | null;
}
export interface Leads {
  subject: string;
  belief: number;
  bits: number;
  leads: Lead[];
}
export interface Lead {
  node: string;
  bits: number;
  share: number;
  prospects: Prospect[];
}
export interface Prospect {
  state: string;
  chance: number;
  belief: number;
}
export interface Beliefs {
  nodes: {
    [k: string]: {
      [k: string]: number;
    };
  };
  before: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface Frequencies {
  total: number;
  levels: Level[];
  branches: Cases[];
  sentence: string;
  exact: string | null;
}
export interface Level {
  node: string;
  name: string;
  groups: string[];
}
export interface Cases {
  group: number;
  chance: number;
  count: number;
  branches: Cases[];
}
export interface Comparison {
  columns: ComparedScenario[];
  rows: ComparedNode[];
  more: number;
}
export interface ComparedScenario {
  scenario: string;
  problem: string | null;
  /**
   * @default false
   */
  is_impossible: boolean;
}
export interface ComparedNode {
  node: string;
  states: ComparedState[];
}
export interface ComparedState {
  state: string;
  chances: (number | null)[];
  spread: number;
}
export interface Derived {
  notes: string[];
  equations: Equation[];
  is_whole: boolean;
}
/**
 * `left` is the sum of the products, over the divisor if there is one.
 */
export interface Equation {
  title: string;
  notes: string[];
  left: Chance;
  products: Chance[][];
  divisor: Chance | null;
  sigma: Sigma | null;
}
/**
 * P(events | given): a table's entry, a finding's weight, or worked out under its key.
 */
export interface Chance {
  events: Mention[];
  given: Mention[];
  figure: Figure;
  entry: Entry | null;
  key: string | null;
}
export interface Mention {
  text: string;
  index: string | null;
}
/**
 * `digits` times ten to the `power`.
 */
export interface Figure {
  digits: string;
  power: number;
  is_exact: boolean;
}
export interface Entry {
  node: string;
  row: number;
  column: number;
}
export interface Sigma {
  indices: string[];
  factors: Chance[];
}
export interface Why {
  story: Story | null;
}
export interface Story {
  news: string;
  target: string;
  state: string;
  pattern: "predictive" | "diagnostic" | "common-cause" | "explaining-away" | "intercausal" | "mixed" | "independent";
  text: string;
  open_arcs: [string, string][];
  blocked: Blocked[];
}
export interface Blocked {
  nodes: string[];
  at: string;
  is_known: boolean;
}
export interface Course {
  subject: string;
  steps: CourseStep[];
  weights: Weight[];
}
export interface CourseStep {
  node: string | null;
  label: string;
  chance: number;
}
export interface Weight {
  node: string;
  label: string;
  change: number;
}
export interface Uninformative {
  nodes: string[];
}
export interface Offers {
  typed: string;
  offers: Offer[];
}
export interface Offer {
  label: string;
  detail: string;
  text: string;
}
export interface CurveRun {
  /**
   * @default 0
   */
  progress: number;
  /**
   * @default null
   */
  found: Curve | null;
}
export interface Curve {
  points: Point[];
  baseline: number;
  sizes: number[];
  repeats: number;
  progress: number;
  is_numeric: boolean;
}
/**
 * Means and standard deviations over the repeats: of accuracy, or of RMSE for numbers.
 */
export interface Point {
  size: number;
  test: number;
  test_spread: number;
  training: number;
  training_spread: number;
}
export interface AssessmentRun {
  /**
   * @default 0
   */
  progress: number;
  /**
   * @default null
   */
  found: Assessed | null;
}
export interface Assessed {
  run: string;
  plan: TestPlan;
  rounds: number;
  planned: number;
  method: string;
  is_numeric: boolean;
  test: Scored;
  training: Scored;
  baseline: Scored;
  guess: string;
  classes: string[] | null;
  cells: ConfusionCell[];
  overfitting: string[];
  checking: string | null;
  culprit: string | null;
  space: Space;
}
export interface TestPlan {
  /**
   * @default 10
   */
  folds: number;
  /**
   * @default null
   */
  test_share: number | null;
  /**
   * @default 0
   */
  seed: number;
}
export interface Scored {
  value: number;
  mae: number;
}
export interface ConfusionCell {
  actual: string;
  predicted: string;
  count: number;
}
/**
 * The counts are text, since most are too large for any number type.
 */
export interface Space {
  covered: number;
  situations: string;
  share: number;
  formula: string | null;
  hypotheses: string;
  remaining: string;
  note: string | null;
}
export interface ChanceRows {
  layout: string;
  axes: [string, string[]][];
  start: number;
  rows: number[][];
  unfilled: number[];
  bad: {
    [k: string]: number;
  };
  totals: number[];
}
export interface FoundRow {
  row: number | null;
}
/**
 * Lists stand in for ranks, so that removing one element leaves the others' lines alone.
 */
export interface Portable {
  format: "hunchwork";
  version: 1;
  /**
   * @default "Untitled"
   */
  name: string;
  /**
   * @default ""
   */
  description: string;
  /**
   * @default []
   */
  nodes: Node[];
  /**
   * @default []
   */
  chances: PortableChances[];
  /**
   * @default []
   */
  findings: Finding[];
  /**
   * @default []
   */
  scenarios: Scenario[];
  /**
   * @default null
   */
  current_scenario: string | null;
  /**
   * @default []
   */
  queries: Query[];
  /**
   * @default []
   */
  variables: WorldVariable[];
  /**
   * @default []
   */
  settings: Setting[];
  /**
   * @default []
   */
  scales: Scale[];
  /**
   * @default []
   */
  personalities: Personality[];
  /**
   * @default []
   */
  trees: Tree[];
  /**
   * @default []
   */
  steps: Step[];
  /**
   * @default []
   */
  notes: Note[];
  /**
   * @default []
   */
  places: Place[];
  /**
   * @default []
   */
  links: Link[];
  /**
   * @default []
   */
  tables: PortableSheet[];
}
export interface Node {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  /**
   * @default ""
   */
  title: string;
  /**
   * @default ""
   */
  note: string;
  states: State[];
  /**
   * @default []
   */
  parents: string[];
}
export interface PortableChances {
  id: string;
  rows: number[][];
  /**
   * @default []
   */
  unfilled: number[];
  /**
   * @default []
   */
  totals: number[];
}
/**
 * Evidence about the node with the same id, as a likelihood for some of its states.
 */
export interface Finding {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  kind: "is" | "not" | "likelihood";
  weights: {
    [k: string]: number;
  };
}
export interface Scenario {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  /**
   * @default ""
   */
  caption: string;
  /**
   * @default null
   */
  about: string | null;
  /**
   * @default []
   */
  findings: Finding[];
}
export interface Query {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  tokens: ("(" | ")" | "not" | "and" | "or" | "," | "|" | PinnedTerm)[];
  /**
   * @default false
   */
  with_evidence: boolean;
}
export interface PinnedTerm {
  node: string;
  /**
   * @default null
   */
  state: string | null;
  /**
   * @default false
   */
  negated: boolean;
  text: string;
}
/**
 * It keeps its `values` and its range whatever it holds, so changing that loses nothing.
 */
export interface WorldVariable {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  /**
   * @default "boolean"
   */
  holds: "boolean" | "enumeration" | "number";
  /**
   * @default []
   */
  values: State[];
  /**
   * @default 0
   */
  least: number;
  /**
   * @default 100
   */
  most: number;
  /**
   * @default ""
   */
  note: string;
}
/**
 * Bands of the belief that `node` is in `state`, from the lowest up.
 */
export interface Scale {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  node: string;
  state: string;
  terms: State[];
}
export interface Personality {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  /**
   * @default ""
   */
  note: string;
  /**
   * @default {}
   */
  limits: {
    [k: string]: number[];
  };
  /**
   * @default 0
   */
  softness: number;
}
export interface Tree {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  /**
   * @default null
   */
  root: string | null;
}
/**
 * A decision if it has a test, and otherwise the action that it names.
 */
export interface Step {
  id: string;
  tree: string;
  /**
   * @default 0
   */
  rank: number;
  /**
   * @default "act"
   */
  action: string;
  /**
   * @default null
   */
  test: BooleanTest | EnumerationTest | RangeTest | BeliefTest | BandTest | RandomTest | null;
  /**
   * @default {}
   */
  exits: {
    [k: string]: string;
  };
  /**
   * @default 1
   */
  cost: number;
  /**
   * @default ""
   */
  note: string;
}
/**
 * Both ends are included, and either may be left open.
 */
export interface RangeTest {
  kind: "range";
  variable: string;
  /**
   * @default null
   */
  least: number | null;
  /**
   * @default null
   */
  most: number | null;
}
export interface BeliefTest {
  kind: "belief";
  node: string;
  state: string;
  /**
   * @default ">"
   */
  comparison: ">" | "≥" | "<" | "≤";
  threshold: number;
}
/**
 * Whether the scale reads `term`; with no term, a branch for each, as for an enumeration.
 */
export interface BandTest {
  kind: "band";
  scale: string;
  /**
   * @default null
   */
  term: string | null;
}
/**
 * A branch for each option, keyed by its id. A choice lasts `timeout` ticks at most.
 */
export interface RandomTest {
  kind: "random";
  options: Option[];
  /**
   * @default null
   */
  timeout: number | null;
}
export interface Option {
  id: string;
  /**
   * @default 1
   */
  weight: number;
}
export interface Note {
  id: string;
  /**
   * @default ""
   */
  text: string;
  /**
   * @default null
   */
  tree: string | null;
}
/**
 * The designer's own numbers are kept as they are, and count as `imagined` cases in each row.
 *
 * What it names by id may have been deleted. That part then has no effect until it is back.
 */
export interface Link {
  /**
   * @default "link"
   */
  id: "link";
  sheet: string;
  /**
   * @default 10
   */
  imagined: number;
  /**
   * @default true
   */
  uses_em: boolean;
  /**
   * @default {}
   */
  columns: {
    [k: string]: string | null;
  };
  /**
   * @default {}
   */
  values: {
    [k: string]: {
      [k: string]: string | null;
    };
  };
}
export interface PortableSheet {
  id: string;
  /**
   * @default "id3"
   */
  method: "id3" | "c45";
  /**
   * @default null
   */
  max_depth: number | null;
  /**
   * @default null
   */
  min_leaf: number | null;
  /**
   * @default []
   */
  pins: Pin[];
  name: string;
  columns: SheetColumn[];
  /**
   * @default []
   */
  rows: string[][];
}
export interface SheetColumn {
  id: string;
  name: string;
  /**
   * @default "category"
   */
  kind: "category" | "number";
  /**
   * @default "attribute"
   */
  role: "attribute" | "target" | "ignored";
  /**
   * @default false
   */
  is_kind_fixed: boolean;
  /**
   * @default false
   */
  decimal_comma: boolean;
  /**
   * @default true
   */
  merges_spellings: boolean;
  /**
   * @default false
   */
  is_identifier: boolean;
  /**
   * @default []
   */
  offers: string[];
}
export interface Decisions {
  paths: {
    [k: string]: TakenPath;
  };
}
export interface TakenPath {
  action: string | null;
  dead_end: string | null;
  steps: string[];
  branches: [string, string][];
  words: string[];
}
export interface TickTurns {
  turns: TickTurn[];
}
export interface TickTurn {
  path: TakenPath;
  choices: TickChoice[];
  memory: {
    [k: string]: [string, number];
  };
}
/**
 * What became of one random decision's choice.
 */
export interface TickChoice {
  step: string;
  event: "rolled" | "held" | "timed out" | "forgotten";
  /**
   * @default null
   */
  ticks_left: number | null;
}
export interface GameTable {
  boxes: number;
  stock: {
    [k: string]: number;
  };
  party: GameCharacter[];
  habits: GameHabit[];
  lessons: GameLesson[];
  sheet: string | null;
}
export interface GameCharacter {
  name: string;
  personality: number;
}
export interface GameHabit {
  personality: string;
  opens_locked: number;
  opens_unlocked: number;
}
export interface GameLesson {
  label: string;
  belief: number;
  change: number | null;
}
export interface GameTurn {
  character: number;
  box: number;
  trap: number;
  gold: number;
  bands: {
    [k: string]: number;
  };
  path: string[];
  action: string;
  opens: boolean;
  after: GameStanding;
}
export interface GameStanding {
  is_open: boolean[];
  is_alive: boolean[];
  gold: number[];
  score: number;
  ending: "won" | "lost" | "drawn" | null;
}
export interface GameRounds {
  played: number;
  progress: number;
  endings: {
    [k: string]: number;
  };
  fortunes: GameFortune[];
}
export interface GameFortune {
  personality: string;
  survival: number;
  gold: number;
}
export interface GameDeal {
  boxes: GameBox[];
}
export interface GameBox {
  /**
   * @default false
   */
  gold: boolean;
  /**
   * @default false
   */
  trap: boolean;
  /**
   * @default false
   */
  locked: boolean;
}
export interface CaseFields {
  fields: CaseField[];
}
export interface CaseField {
  column: string;
  name: string;
  labels: string[] | null;
}
export interface Traced {
  case: {
    [k: string]: string;
  };
  paths: [string, string][][];
  turns: Turn[];
  prediction: Prediction;
  actual: string | null;
}
export interface Turn {
  text: string;
  /**
   * @default null
   */
  note: "missing" | "unseen" | null;
}
export interface Prediction {
  text: string;
  class_index: number | null;
  probability: number | null;
}
export interface ShownTree {
  nodes: ShownNode[];
  target: string;
  classes: number;
  span: [string, string] | null;
  splits: number;
  leaves: number;
  depth: number;
  is_all_open: boolean;
  step: number | null;
  current: [string, string][] | null;
}
export interface ShownNode {
  parent: number | null;
  key: string;
  label: string;
  condition: string;
  state: "leaf" | "open" | "folded" | "undecided";
  split: Split | null;
  unshown: number;
  mix: Mix;
  prediction: Prediction;
}
export interface Split {
  column: string;
  attribute: string;
  threshold: number | null;
  gain: string;
  branches: number;
  is_pinned: boolean;
}
/**
 * Some examples: their commonest classes, or their mean.
 */
export interface Mix {
  examples: number;
  /**
   * @default []
   */
  parts: Part[];
  /**
   * @default null
   */
  mean: string | null;
  /**
   * @default null
   */
  level: number | null;
}
export interface Part {
  index: number;
  label: string;
  examples: number;
}
export interface ShownRules {
  target: string;
  total: number;
  start: number;
  rules: ShownRule[];
}
export interface ShownRule {
  path: [string, string][];
  conditions: string[];
  prediction: Prediction;
  examples: number;
}
export interface RulesText {
  text: string;
}
export interface Explanation {
  path: [string, string][];
  is_gone: boolean;
  conditions: string[];
  mix: Mix;
  reason: string;
  tie: string | null;
  pinned: string | null;
  candidates: Ranked[];
  working: Working | null;
}
export interface Ranked {
  column: string;
  name: string;
  gain: string;
  ratio: string | null;
  bar: number;
  is_chosen: boolean;
  is_tied: boolean;
  is_eligible: boolean;
}
export interface Working {
  column: string;
  name: string;
  is_chosen: boolean;
  can_pin: boolean;
  remark: string | null;
  measure: "Entropy" | "Variance";
  branches: WorkedBranch[];
  unshown: number;
  sums: Sum[];
}
export interface WorkedBranch {
  label: string;
  mix: Mix;
  impurity: string;
}
export interface Sum {
  name: string;
  meaning: string;
  terms: string[];
  value: string;
}
export interface TrainingHistory {
  lessons: TrainingLesson[];
}
export interface TrainingLesson {
  row: number;
  rebuilt: number;
  size: number;
  summary: string;
  work: string;
}
export interface LinkReport {
  /**
   * @default {}
   */
  nodes: {
    [k: string]: NodeMatch;
  };
  /**
   * @default 0
   */
  rounds: number;
  /**
   * @default 1
   */
  progress: number;
  /**
   * @default null
   */
  trouble: string | null;
}
export interface NodeMatch {
  column: string | null;
  missing: number;
  strays: [string, number][];
  more_strays: number;
  thin_rows: number;
}
export interface BeliefAdvice {
  /**
   * @default ""
   */
  subject: string;
  /**
   * @default null
   */
  belief: number | null;
  /**
   * @default null
   */
  wanted: number | null;
  /**
   * @default false
   */
  is_met: boolean;
  /**
   * @default []
   */
  suggestions: EntryChange[];
  /**
   * @default null
   */
  nearest: EntryChange | null;
  /**
   * @default null
   */
  obstacle: "outweighed" | "em" | null;
  /**
   * @default 0.1
   */
  step: number;
  /**
   * @default []
   */
  swings: [EntryChange, EntryChange][];
}
export interface EntryChange {
  label: string;
  before: number;
  after: number;
  belief: number;
  edit: EnterChances;
}
/**
 * Type or paste a block of cells. `held` are the columns just typed in the same row.
 */
export interface EnterChances {
  node: string;
  layout: string;
  kind: "enter_chances";
  row: number;
  column: number;
  texts: string[][];
  /**
   * @default []
   */
  held: number[];
  /**
   * @default false
   */
  as_counts: boolean;
}
export interface SideEffects {
  moved: SideEffect[];
  more: number;
}
export interface SideEffect {
  label: string;
  before: number;
  after: number;
}
export interface TrainingOffer {
  fields: CaseField[];
  situations: {
    [k: string]: string;
  }[];
  target: string;
  takes: "reward" | "number" | "action" | "either";
  actions: string[];
  rows: number;
}
export interface CastNow {
  beliefs: {
    [k: string]: number;
  };
  members: {
    [k: string]: CastMember;
  };
  problem: string | null;
}
export interface CastMember {
  strips: {
    [k: string]: BandStrip;
  };
  conduct: Conduct | null;
}
export interface BandStrip {
  limits: number[];
  ranges: string[];
  curves: [number, number][][];
  band: number | null;
  degrees: string | null;
}
export interface Conduct {
  odds: ActionOdds[];
  words: string[];
  is_random: boolean;
  dead_end: string | null;
}
export interface ActionOdds {
  action: string | null;
  chance: number;
}
export interface Behaviour {
  varied: Varied;
  total: number;
  rows: BehaviourRow[];
  /**
   * @default null
   */
  too_many: string | null;
}
export interface Varied {
  /**
   * @default []
   */
  nodes: string[];
  /**
   * @default []
   */
  variables: string[];
}
export interface BehaviourRow {
  seen: {
    [k: string]: string | null;
  };
  controls: {
    [k: string]: string;
  };
  impossible: string | null;
  /**
   * @default {}
   */
  beliefs: {
    [k: string]: number;
  };
  /**
   * @default {}
   */
  cells: {
    [k: string]: BehaviourCell;
  };
  /**
   * @default false
   */
  differs: boolean;
}
export interface BehaviourCell {
  bands: {
    [k: string]: number;
  };
  odds: ActionOdds[];
}
export interface TreeOutline {
  steps: {
    [k: string]: StepLabel;
  };
  problems: TreeProblem[];
}
export interface StepLabel {
  label: string;
  phrase: string;
  branches: State[];
  fault: string | null;
}
export interface TreeProblem {
  kind: "loose" | "never" | "unreachable" | "broken";
  step: string;
  branch: string | null;
  message: string;
}
export interface Truths {
  trees: string[];
}
export interface TruthReport {
  situations: number;
  undecided: number;
  agreement: number;
  disagreements: Disagreement[];
  unlisted: number;
  irrelevant: [string, number][];
  has_chance: boolean;
  reads_beliefs: boolean;
}
export interface Disagreement {
  conditions: string[];
  learned: string;
  true: string;
  share: number;
}
export interface Tuning {
  figures: TreeFigures;
  actions: ActionShare[];
  undecided: number;
  tests: CostedTest[];
  situations: number;
  reads_beliefs: boolean;
  remarks: string[];
}
export interface TreeFigures {
  cost: number;
  tests: number;
  depth: number;
  balance: number;
  steps: number;
}
export interface ActionShare {
  action: string;
  share: number;
  is_impossible: boolean;
}
export interface CostedTest {
  label: string;
  steps: string[];
  cost: number;
  made: number;
}
export interface Optimisation {
  offer: TreeOffer | null;
}
export interface TreeOffer {
  before: TreeFigures;
  after: TreeFigures;
  tests: [string, number, number][];
  arrangement: Arrangement;
}
export interface Arrangement {
  basis: string;
  steps: ArrangedStep[];
}
export interface ArrangedStep {
  origin: string;
  exits: {
    [k: string]: number;
  };
  /**
   * @default null
   */
  place: [number, number] | null;
}
export interface SheetProfile {
  columns: {
    [k: string]: ColumnProfile;
  };
}
export interface ColumnProfile {
  missing: number;
  /**
   * @default 0
   */
  distinct: number;
  /**
   * @default []
   */
  values: [string, number][];
  /**
   * @default []
   */
  merged: [string, string[]][];
  /**
   * @default null
   */
  least: number | null;
  /**
   * @default null
   */
  most: number | null;
  /**
   * @default 0
   */
  strays: number;
  /**
   * @default null
   */
  first_stray: string | null;
}
export interface Contradictions {
  count: number;
  rows: number[];
}
export interface SheetRows {
  count: number;
  next_id: number;
  start: number;
  ids: number[];
  numbers: number[];
  cells: {
    [k: string]: string[];
  };
  strays: {
    [k: string]: number[];
  };
}
/**
 * Records that changed, with null for those removed. A `whole` patch replaces everything.
 */
export interface Patch {
  revision: number;
  whole: boolean;
  records: Records;
}
export interface Records {
  about: {
    [k: string]: About | null;
  };
  nodes: {
    [k: string]: Node | null;
  };
  chances: {
    [k: string]: ChancesSummary | null;
  };
  findings: {
    [k: string]: Finding | null;
  };
  scenarios: {
    [k: string]: Scenario | null;
  };
  bookmarks: {
    [k: string]: Bookmark | null;
  };
  queries: {
    [k: string]: Query | null;
  };
  notes: {
    [k: string]: Note | null;
  };
  places: {
    [k: string]: Place | null;
  };
  sheets: {
    [k: string]: Sheet | null;
  };
  rows: {
    [k: string]: RowCount | null;
  };
  learners: {
    [k: string]: Learner | null;
  };
  links: {
    [k: string]: Link | null;
  };
  variables: {
    [k: string]: WorldVariable | null;
  };
  settings: {
    [k: string]: Setting | null;
  };
  scales: {
    [k: string]: Scale | null;
  };
  personalities: {
    [k: string]: Personality | null;
  };
  trees: {
    [k: string]: Tree | null;
  };
  steps: {
    [k: string]: Step | null;
  };
}
export interface About {
  /**
   * @default "document"
   */
  id: string;
  /**
   * @default "Untitled"
   */
  name: string;
  /**
   * @default ""
   */
  description: string;
}
export interface ChancesSummary {
  rows: number;
  unfilled: number;
  bad: number;
}
/**
 * The scenario applied last. Stepping goes on from it, whatever was observed since.
 */
export interface Bookmark {
  /**
   * @default "lesson"
   */
  id: "lesson";
  scenario: string;
}
export interface Sheet {
  id: string;
  /**
   * @default 0
   */
  rank: number;
  name: string;
  columns: SheetColumn[];
}
export interface RowCount {
  count: number;
}
/**
 * How the table's tree is learned.
 */
export interface Learner {
  id: string;
  /**
   * @default "id3"
   */
  method: "id3" | "c45";
  /**
   * @default null
   */
  max_depth: number | null;
  /**
   * @default null
   */
  min_leaf: number | null;
  /**
   * @default []
   */
  pins: Pin[];
}
/**
 * A view's answer. With neither `result` nor `refusal`, the previous one still holds.
 */
export interface Answer {
  key: string;
  revision: number;
  /**
   * @default true
   */
  done: boolean;
  /**
   * @default null
   */
  result: unknown;
  /**
   * @default null
   */
  refusal: Refusal | null;
}
/**
 * `kind` lets the page react: "cycle" lists the loop in `ids`, "row" gives a node and `row`.
 */
export interface Refusal {
  message: string;
  /**
   * @default "invalid"
   */
  kind: string;
  /**
   * @default []
   */
  ids: string[];
  /**
   * @default null
   */
  row: number | null;
}
export interface Reply {
  /**
   * @default null
   */
  refusal: Refusal | null;
  /**
   * @default null
   */
  undoable: Undoable | null;
}
/**
 * What this tab's Undo and Redo would take back.
 */
export interface Undoable {
  undo: string | null;
  redo: string | null;
}
export interface Created {
  id: string;
  /**
   * @default null
   */
  sheet: string | null;
  /**
   * @default null
   */
  undoable: Undoable | null;
  /**
   * @default []
   */
  remarks: string[];
}
export interface Home {
  documents: Card[];
  examples: Card[];
}
export interface Card {
  id: string;
  cover: Cover;
  /**
   * @default null
   */
  modified: number | null;
}
export interface Cover {
  name: string;
  /**
   * @default ""
   */
  description: string;
  contents: string;
  sketch: Sketch;
  /**
   * @default []
   */
  excerpt: string[][];
}
/**
 * A small picture of a graph. Links are pairs of positions in `boxes`.
 */
export interface Sketch {
  /**
   * @default []
   */
  boxes: Box[];
  /**
   * @default []
   */
  links: [number, number][];
}
export interface Box {
  x: number;
  y: number;
  label: string;
}
export interface Sightings {
  latest: Sighting[];
}
/**
 * A character's latest tick, for the editor.
 */
export interface Sighting {
  character: string;
  personality: string | null;
  tick: number;
  facts: string[];
  bands: {
    [k: string]: string;
  };
  tree: string | null;
  path: TakenPath | null;
}
