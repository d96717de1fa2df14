"""Every kind of edit. Importing a module here makes its edits part of the protocol."""

from hunchwork.document.edits import about as about
from hunchwork.document.edits import canvas as canvas
from hunchwork.document.edits import chances as chances
from hunchwork.document.edits import evidence as evidence
from hunchwork.document.edits import game as game
from hunchwork.document.edits import link as link
from hunchwork.document.edits import nodes as nodes
from hunchwork.document.edits import personalities as personalities
from hunchwork.document.edits import queries as queries
from hunchwork.document.edits import scenarios as scenarios
from hunchwork.document.edits import sheet_cells as sheet_cells
from hunchwork.document.edits import sheet_columns as sheet_columns
from hunchwork.document.edits import sheets as sheets
from hunchwork.document.edits import states as states
from hunchwork.document.edits import steps as steps
from hunchwork.document.edits import tests as tests
from hunchwork.document.edits import training as training
from hunchwork.document.edits import trees as trees
from hunchwork.document.edits import tuning as tuning
from hunchwork.document.edits import world as world
