"""Cuts a task into the word pieces that the encoder reads."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, islice

LENGTH = 64  # the encoder's time grows with this
_TAIL = 16
_NAME_PIECES = 5  # a path or a hash is cut to its end, so that it cannot use up the length
_LONGEST_PIECE = 18
_WORD = re.compile(r"[^\W_\u3400-\u9fff]{1,40}|\S")
_URL = re.compile(r"https?://\S+")


class WordPieces:
    """Splits text into tokens by BERT's uncased WordPiece scheme."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self.ids = {piece: index for index, piece in enumerate(vocabulary)}

    def encode(self, prose: str, paste: str) -> list[int]:
        """The start and the end of what the user wrote; then what they pasted, if there is room."""
        room, chunks = LENGTH - 2, _chunks(prose)
        ids = self._take(chunks, room + 1)
        if len(ids) > room:
            ids[room - _TAIL :] = self._take(chunks[-_TAIL:])[-_TAIL:]
        ids += self._take(_chunks(paste[:400]), room - len(ids))
        return [self.ids["[CLS]"], *ids, self.ids["[SEP]"]]

    def cut(self, text: str) -> list[int]:
        return self._take(_chunks(text))

    def _take(self, chunks: list[str], most: int | None = None) -> list[int]:
        return list(islice(chain.from_iterable(map(self._chunk, chunks)), most))

    def _chunk(self, chunk: str) -> list[int]:
        pieces = [piece for word in _WORD.findall(chunk) for piece in self._word(word)]
        return pieces[-_NAME_PIECES:] if chunk.isascii() else pieces

    def _word(self, word: str) -> list[int]:
        ids: list[int] = []
        while word:
            prefix = "##" if ids else ""
            sizes = range(min(len(word), _LONGEST_PIECE), 0, -1)
            size = next((size for size in sizes if prefix + word[:size] in self.ids), 0)
            if not size:
                return [self.ids["[UNK]"]]
            ids.append(self.ids[prefix + word[:size]])
            word = word[size:]
        return ids


def _chunks(text: str) -> list[str]:
    """What stands between the spaces, in lower case and without accents."""
    letters = unicodedata.normalize("NFD", _URL.sub("link", text.lower()))
    return "".join(char for char in letters if unicodedata.category(char) != "Mn").split()
