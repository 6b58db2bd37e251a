"""The app: a server on loopback, and the page that it serves. It imports no lower layer than the service.

`asks/` has each request beside its answer. The page in `static/` is ES modules: `view.js` holds all input, the page is
one function of it that `patch.js` applies in place, and `live.js` ties each answer to its request. `deck/` has the list
and its editor, `question/` the rule builder, and `tabs/` the answers.
"""
