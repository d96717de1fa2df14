"""The live link: a running game talking to one document over HTTP."""
