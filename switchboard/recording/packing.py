"""Turns exchanges into a cassette's interactions and back."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any, Protocol

from msgspec import Raw

from switchboard.agents.body import load, split_array, split_object
from switchboard.agents.scrubbing import Dialect, Json
from switchboard.errors import SwitchboardError
from switchboard.recording import streams
from switchboard.recording.cassette import Cassette, Interaction, RecordedExchange, broken
from switchboard.recording.pieces import PieceReader, PieceWriter, digest, json_text, reference, within_limit
from switchboard.recording.placeholders import inflate, inflated_size, placeholder

MAX_TRAFFIC_BYTES = 16 << 30
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


class ExchangeEditor(streams.ValueEditor, Protocol):
    def headers(self, headers: Mapping[str, str]) -> dict[str, str]: ...


class Packer:
    def __init__(self, dialect: Dialect, piece_writer: PieceWriter | None = None) -> None:
        self._dialect = dialect
        self._piece_writer = piece_writer or PieceWriter()
        self._entries: dict[bytes, int] = {}  # so that each entry of a history is edited once

    def pack(self, exchange: RecordedExchange, editor: ExchangeEditor) -> Json:
        headers, reply_headers = (_listed(editor.headers(side)) for side in (exchange.headers, exchange.reply_headers))
        body = self._body(exchange.body, editor) if exchange.body else None
        chunks = streams.edit_reply(exchange.chunks, editor, self._dialect.delta)
        extras = {
            "chunks": [len(chunk) for chunk in chunks] if exchange.party == "provider" else None,
            "notes": exchange.notes.model_dump(mode="json", exclude_defaults=True),
            "pieces": self._piece_writer.take_new(),
        }
        uri = f"http://{exchange.party}.test{exchange.path}"
        return {
            "request": {"method": exchange.method, "uri": uri, "headers": headers, "body": body},
            "response": {
                "status": {"code": exchange.status, "message": _PHRASES.get(exchange.status, "")},
                "headers": reply_headers,
                "body": {"string": b"".join(chunks).decode()},
                **{name: value for name, value in extras.items() if value},
            },
        }

    def _body(self, data: bytes, editor: ExchangeEditor) -> str:
        """Clean a body and store it in pieces.

        Of a body that is no JSON object, such as an upload, only the size is kept.
        """
        try:
            members = split_object(data)
            lists = {key for key in self._dialect.lists if memoryview(members.get(key, b" "))[0] == ord("[")}
            # The small members come first, since they name ids that must go from the texts as well.
            small = {key: editor.json({key: load(raw)}) for key, raw in members.items() if key not in lists}
            parts = [
                f"{json_text(key)}:[{self._list(raw, editor)}]"
                if key in lists
                else self._piece_writer.text(small[key])[1:-1]
                for key, raw in members.items()
            ]
        except (SwitchboardError, RecursionError):
            return ("{" if data.lstrip().startswith(b"{") else "") + placeholder("data", len(data))
        return "{" + ",".join(parts) + "}"

    def _list(self, raw: Raw, editor: ExchangeEditor) -> str:
        numbers = []
        for entry in split_array(raw):
            if (key := digest(entry)) not in self._entries:
                self._entries[key] = self._piece_writer.put(self._piece_writer.text(editor.json(load(entry))))
            numbers.append(self._entries[key])
        return reference(numbers)


class Unpacker:
    """Gives a cassette's exchanges with their placeholders at full size. It checks the whole file first."""

    def __init__(self, cassette: Cassette) -> None:
        self._cassette = cassette
        self._pieces = PieceReader()
        total = 0
        for stored in cassette.interactions:
            self._pieces.add(stored.response.pieces)
            total += self._pieces.size(stored.request.body or "") + within_limit(
                sum(map(inflated_size, _texts(stored)))
            )
            if total > MAX_TRAFFIC_BYTES:
                raise broken(f"Its traffic comes to more than {MAX_TRAFFIC_BYTES >> 30} GiB.")

    def __iter__(self) -> Iterator[RecordedExchange]:
        return map(self.exchange, self._cassette.interactions)

    def exchange(self, stored: Interaction) -> RecordedExchange:
        request, response = stored.request, stored.response
        old = streams.events(response.body.string.encode())
        notes = response.notes
        if notes.question:
            notes = notes.but(question=notes.question.but(task=inflate(notes.question.task)))
        return RecordedExchange(
            *stored.place,
            method=request.method,
            headers=_joined(request.headers),
            body=self._pieces.expand(request.body or ""),
            status=response.status.code,
            reply_headers=_joined(response.headers),
            chunks=streams.rechunk(response.chunks, old, [inflate(event.decode()).encode() for event in old]),
            notes=notes,
        )


class Verbatim:
    def json(self, value: Any) -> Any:
        return value

    def text(self, text: str) -> str:
        return text

    def headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        return dict(headers)


def _texts(stored: Interaction) -> Iterator[str]:
    response = stored.response
    yield response.body.string
    yield response.notes.question.task if response.notes.question else ""
    for values in (*stored.request.headers.values(), *response.headers.values()):
        yield from values


def _listed(headers: Mapping[str, str]) -> dict[str, list[str]]:
    return {name: [value] for name, value in headers.items()}


def _joined(headers: Mapping[str, list[str]]) -> dict[str, str]:
    return {name.lower(): inflate(", ".join(values)) for name, values in headers.items()}
