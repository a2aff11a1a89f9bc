"""Reads a Claude Code command line as the CLI does, so that a value is never taken for an option or a command."""

from collections.abc import Sequence
from typing import NamedTuple


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# As of 2.1.358, with the options and commands that its help hides. Any other option counts as taking no value.
_ONE_VALUE = _names("""
    -n --advisor --agent --agent-color --agent-id --agent-name --agent-type --agents --append-subagent-system-prompt
    --append-subagent-system-prompt-file --append-system-prompt --append-system-prompt-file --autocompact --debug-file
    --effort --environment --fallback-model --input-format --json-schema --managed-settings --max-budget-usd
    --max-thinking-tokens --max-turns --model --name --output-format --parent-session-id --permission-mode
    --permission-prompt-tool --permission-prompts --plan-mode-instructions --plugin-dir --plugin-url --prefill
    --remote-control-session-name-prefix --resume-session-at --rewind-files --sdk-url --session-id --setting-sources
    --settings --system-prompt --system-prompt-file --system-prompt-snapshot --task-budget --team-name
    --teammate-mode --thinking --thinking-display --workload
""")
_OPTIONAL_VALUE = _names("""
    -d -r -w --cloud --debug --from-pr --prompt-suggestions --rc --remote --remote-control --resume --teleport
    --worktree
""")
_MANY_VALUES = _names("""
    --add-dir --allowed-tools --allowedTools --betas --channels --dangerously-load-development-channels
    --disallowed-tools --disallowedTools --file --mcp-config --tools
""")
_WITH_VALUE = _ONE_VALUE | _OPTIONAL_VALUE | _MANY_VALUES
_COMMANDS = _names("""
    accept-program agents attach auth auto-mode daemon doctor gateway import install kill logs mcp plugin plugins
    purge rc remote-control respawn rm self-hosted-runner setup-token stop ultrareview update upgrade
""")


class Option(NamedTuple):
    name: str
    value: str | None
    position: int  # of the argument that ends with the value
    words: Sequence[str] = ()  # as typed, with all of its values


class ClaudeArguments:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = list(words)
        self._options: list[Option] = []
        self._operands: list[str] = []
        position = 0
        while position < len(words):
            position = self._read(position) + 1

    def has(self, *names: str) -> bool:
        return any(option.name in names for option in self._options)

    def value(self, name: str) -> str | None:
        """Give an option's value. If the option is repeated, the last one counts."""
        return next((option.value for option in reversed(self._options) if option.name == name), None)

    def values(self, name: str) -> list[str]:
        return [option.value for option in self._options if option.name == name and option.value is not None]

    def written(self, *names: str) -> list[list[str]]:
        """Each use of these long options, as it was typed."""
        return [list(option.words) for option in self._options if option.name in names]

    @property
    def command(self) -> str | None:
        """Give the subcommand, if there is one.

        With --print there are no commands: `-p doctor` is a prompt. `-- doctor` is still the command.
        """
        if self._operands and self._operands[0] in _COMMANDS and not self.has("-p", "--print"):
            return self._operands[0]
        return None

    def with_value(self, name: str, value: str) -> list[str]:
        """Set an option in its place: taking it out could join a prompt to the list before it."""
        words = list(self._words)
        given = [option for option in self._options if option.name == name and option.value is not None]
        for option in given:
            words[option.position] = words[option.position].removesuffix(option.value or "") + value
        return words if given else [name, value, *words]

    def _read(self, position: int) -> int:
        """Take in the argument at `position` and its values. Gives the position of the last one taken."""
        word = self._words[position]
        if word == "--":
            self._operands += self._words[position + 1 :]
            return len(self._words)
        if not _is_option(word):
            self._operands.append(word)
            return position
        name, attached = self._long(word) if word.startswith("--") else self._short(word, position)
        if attached is None and (name in _ONE_VALUE or name in _MANY_VALUES):
            takes_next = position + 1 < len(self._words)
        else:
            takes_next = attached is None and name in _OPTIONAL_VALUE and self._plain(position + 1)
        end = valued = position + takes_next
        while takes_next and name in _MANY_VALUES and self._plain(end + 1):
            end += 1
        value = self._words[valued] if takes_next else attached
        self._options.append(Option(name, value, valued, self._words[position : end + 1]))
        return end

    def _long(self, word: str) -> tuple[str, str | None]:
        name, equals, value = word.partition("=")
        return name, value if equals else None

    def _short(self, word: str, position: int) -> tuple[str, str | None]:
        """Split a group of short options: `-pc` is two options, and `-rID` is one with its value."""
        while len(word) > 2 and word[:2] not in _WITH_VALUE:
            self._options.append(Option(word[:2], None, position))
            word = "-" + word[2:]
        return word[:2], word[2:] or None

    def _plain(self, position: int) -> bool:
        return position < len(self._words) and not _is_option(self._words[position])


def _is_option(word: str) -> bool:
    return len(word) > 1 and word.startswith("-")
