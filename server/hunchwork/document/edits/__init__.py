"""Every kind of edit. Importing a module here makes its edits part of the protocol."""

from hunchwork.document.edits import about as about
from hunchwork.document.edits import canvas as canvas
from hunchwork.document.edits import chances as chances
from hunchwork.document.edits import evidence as evidence
from hunchwork.document.edits import nodes as nodes
from hunchwork.document.edits import states as states
