"""`switchboard codex app-server`: passes an editor's JSON-RPC stream to Codex, with each turn's route set in it."""
