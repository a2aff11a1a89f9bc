#!/bin/sh
# Stands in for both CLIs. It answers their queries itself, since Python would take ten times as long.
tool=${0##*/}
[ "$tool" = claude ] && folder=${CLAUDE_CONFIG_DIR:-$HOME/.claude} version=2.1.358
[ "$tool" = codex ] && folder=${CODEX_HOME:-$HOME/.codex} version=0.177.3
[ -e "$folder/stub-login" ] && read -r kind <"$folder/stub-login"

case "$*" in
--version) echo "${STUB_VERSION:-$version}" ;;
"auth status")
    case $kind in
    garbled) echo "?" ;;
    "") echo '{"loggedIn": false, "authMethod": "claude.ai", "email": "a@example.com"}' ;;
    "API key") echo '{"loggedIn": true, "authMethod": "api_key", "email": "a@example.com"}' ;;
    *) echo '{"loggedIn": true, "authMethod": "claude.ai", "email": "a@example.com"}' ;;
    esac
    ;;
"login status") echo "$kind" >&2 && [ -n "$kind" ] ;;
login* | "auth login"*)
    echo "Open your browser."
    case "$*" in *--refuse*) kind= ;; *) kind=subscription ;; esac
    printf %s "$kind" >"$folder/stub-login"
    ;;
logout | "auth logout") printf %s "$folder" >"$HOME/logged-out" ;;
debug*)
    for effort in low medium high xhigh max persistent; do levels="$levels,{\"effort\": \"$effort\"}"; done
    row='{"slug": "%s", "supported_reasoning_levels": ['"${levels#,}"']}'
    printf "{\"models\": [$row, $row]}\n" gpt-6-sol gpt-6.2-sol
    ;;
exec* | "-p --output-format stream-json --verbose --restricted"*) exec PYTHON -S TURN "$tool" "$@" ;;
*--input-format*)
    row='{"value": "%s", "resolvedModel": "%s", "supportedEffortLevels": ["low", "medium", "high", "xhigh", "max"]}'
    printf "{\"type\": \"control_response\", \"response\": {\"response\": {\"models\": [$row, $row]}}}\n" \
        claude-sonnet-5-6 claude-sonnet-5-6 claude-fable-5-2 claude-fable-5-2
    ;;
*) exit 1 ;;
esac
