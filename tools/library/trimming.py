"""Makes one library cassette of a scenario's recordings, without the vendors' prompts and tool descriptions."""

import json
import re
from dataclasses import replace

from switchboard.recording.cassette import CREATED, STARTED, RecordedExchange
from switchboard.recording.packing import ExchangeEditor, Unpacker, Verbatim
from switchboard.recording.scrub.cassettes import Scrubbing
from switchboard.recording.scrub.scrubber import Scrubber
from switchboard.recording.writing import whole_file
from tools.library.scenario import Scenario
from tools.library.stage import Stage

_NAME = re.compile(r"[\w.:=,-]{1,48}|Scripted \w+\.?", re.ASCII)
_FILLER = re.compile("__")
_LONGEST_PROMPT = 400


class _Trimmer(Scrubber):
    """Keeps every key, single words, the scripted replies and what the scenario typed."""

    typed = ""

    def text(self, text: str) -> str:
        """A path begins as a command does, and its first folder would be kept as a single word."""
        is_path = text.startswith("/") and text.split()[0] not in self.typed
        return self._hidden(text) if is_path else super().text(text)

    def spares_key(self, key: str) -> bool:
        return True

    def spares_text(self, text: str) -> bool:
        readable = _NAME.fullmatch(text) or text in self.typed
        return bool(readable) and len(text) <= _LONGEST_PROMPT and not _FILLER.search(text)


class _Trimming(Scrubbing):
    def __init__(self, tool: str, exchanges: list[RecordedExchange], typed: list[str]):
        super().__init__(tool, [exchange for exchange in exchanges if exchange.path == STARTED])
        self.scrubber = trimmer = _Trimmer(self.dialect, self.quoted)
        trimmer.typed = "\n".join(typed)
        outcomes = (exchange.notes.outcome for exchange in exchanges)
        self._models = {"switchboard", *(outcome.model for outcome in outcomes if outcome)}

    def edit(self, exchange: RecordedExchange) -> tuple[RecordedExchange, ExchangeEditor]:
        edited, editor = super().edit(exchange)
        if exchange.path == STARTED:
            settings = json.loads(edited.body)
            for file in settings.get("files", {}).values():
                if "models" in file:
                    file["models"] = [entry for entry in file["models"] if entry["slug"] in self._models]
            edited.body = json.dumps(settings).encode()
        elif exchange.party == "classifier" and exchange.body:
            sent = json.loads(exchange.body)
            state = {"task": self.scrubber.text(sent["state"]["task"])}
            body = json.dumps(sent | {"state": state, "questions": list(sent["questions"])}).encode()
            return replace(edited, body=body, chunks=exchange.chunks), Verbatim()
        return edited, editor


def library_cassette(scenario: Scenario, stage: Stage) -> bytes:
    recordings = stage.recordings()
    metadata = recordings[0].metadata
    classifier = "embedded" if metadata.sources["classifier"] == "embedded" else "scripted"
    sources = {"cli": "scripted" if stage.derived else "real", "provider": "scripted", "classifier": classifier}
    metadata = metadata.but(sources=sources, about=scenario.about, derived=stage.derived, expect=scenario.expect)
    exchanges = [exchange for recording in recordings for exchange in Unpacker(recording) if exchange.path != CREATED]
    if stage.most_turns:
        turns = [
            exchange.notes.id
            for exchange in exchanges
            if exchange.notes.outcome and exchange.notes.outcome.conversation
        ]
        exchanges = [exchange for exchange in exchanges if exchange.notes.id <= turns[stage.most_turns - 1]]
    return whole_file(metadata, list(_Trimming(scenario.tool, exchanges, stage.typed).interactions(exchanges)))
