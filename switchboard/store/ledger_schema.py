"""The ledger's tables. A released migration is never edited: a change is a new entry at the end.

Each `*_days` table holds the sums of the view `*_rows` for each local date, and a trigger keeps it up to date. Reports
read those sums, so their time follows the number of days, projects and models rather than the number of replies.
The `*_hours` tables do the same for each hour, for the one day that the start of a report cuts.
"""

APPLICATION_ID = 0x53574244  # "SWBD"

# `above` keeps apart the prompt sizes at which a price list changes its rate, so that prices can be applied later.
# A counter is NULL until a provider reports it. In a sum, `at` is that of its earliest row.
_FIRST = (
    """CREATE TABLE replies (
        id INTEGER PRIMARY KEY, at INTEGER NOT NULL, day TEXT NOT NULL,
        tool TEXT NOT NULL, project TEXT NOT NULL, model TEXT NOT NULL, tier TEXT NOT NULL,
        effort TEXT, kind TEXT NOT NULL, prompt INTEGER,
        input INTEGER, cache_read INTEGER, cache_write INTEGER, cache_write_hour INTEGER, output INTEGER
    )""",
    "CREATE INDEX replies_at ON replies (at)",
    """CREATE VIEW reply_rows AS SELECT
        id, day, tool, project, model, tier,
        CASE WHEN prompt > 272000 THEN 272000 WHEN prompt > 200000 THEN 200000
             WHEN prompt > 100000 THEN 100000 ELSE 0 END AS above,
        at, 1 AS replies, input IS NULL OR output IS NULL AS incomplete,
        input, cache_read, cache_write, ifnull(cache_write_hour, 0) AS cache_write_hour, output,
        CASE WHEN cache_read IS NULL THEN 0 ELSE ifnull(input, 0) END AS cache_observed
    FROM replies""",
    """CREATE TABLE reply_days (
        day TEXT, tool TEXT, project TEXT, model TEXT, tier TEXT, above INTEGER,
        at INTEGER, replies INTEGER, incomplete INTEGER, input INTEGER, cache_read INTEGER, cache_write INTEGER,
        cache_write_hour INTEGER, output INTEGER, cache_observed INTEGER,
        PRIMARY KEY (day, tool, model, above, tier, project)
    ) WITHOUT ROWID""",
    """CREATE TRIGGER sum_reply AFTER INSERT ON replies BEGIN
        INSERT INTO reply_days
        SELECT day, tool, project, model, tier, above, at, replies, incomplete,
               input, cache_read, cache_write, cache_write_hour, output, cache_observed
        FROM reply_rows WHERE id = new.id
        ON CONFLICT (day, tool, model, above, tier, project) DO UPDATE SET
            at = min(at, excluded.at), replies = replies + 1, incomplete = incomplete + excluded.incomplete,
            input = coalesce(input + excluded.input, input, excluded.input),
            cache_read = coalesce(cache_read + excluded.cache_read, cache_read, excluded.cache_read),
            cache_write = coalesce(cache_write + excluded.cache_write, cache_write, excluded.cache_write),
            output = coalesce(output + excluded.output, output, excluded.output),
            cache_write_hour = cache_write_hour + excluded.cache_write_hour,
            cache_observed = cache_observed + excluded.cache_observed;
    END""",
    """CREATE TABLE classifications (
        id INTEGER PRIMARY KEY, at INTEGER NOT NULL, day TEXT NOT NULL,
        tool TEXT NOT NULL, project TEXT NOT NULL, model TEXT NOT NULL, tier TEXT NOT NULL,
        first INTEGER NOT NULL, cause TEXT NOT NULL, latency_ms REAL
    )""",
    "CREATE INDEX classifications_at ON classifications (at)",
    """CREATE VIEW classification_rows AS
    SELECT id, day, tool, project, model, tier, first, cause, at, 1 AS count FROM classifications""",
    """CREATE TABLE classification_days (
        day TEXT, tool TEXT, project TEXT, model TEXT, tier TEXT, first INTEGER, cause TEXT, at INTEGER, count INTEGER,
        PRIMARY KEY (day, first, cause, tool, model, tier, project)
    ) WITHOUT ROWID""",
    """CREATE VIEW latency_rows AS
    SELECT id, day, CAST(printf('%.1e', latency_ms) AS REAL) AS ms, at, 1 AS count
    FROM classifications WHERE latency_ms IS NOT NULL""",
    "CREATE TABLE latency_days (day TEXT, ms REAL, at INTEGER, count INTEGER, PRIMARY KEY (day, ms)) WITHOUT ROWID",
    """CREATE TRIGGER sum_classification AFTER INSERT ON classifications BEGIN
        INSERT INTO classification_days
        SELECT day, tool, project, model, tier, first, cause, at, count FROM classification_rows WHERE id = new.id
        ON CONFLICT (day, first, cause, tool, model, tier, project)
        DO UPDATE SET at = min(at, excluded.at), count = count + 1;
        INSERT INTO latency_days SELECT day, ms, at, count FROM latency_rows WHERE id = new.id
        ON CONFLICT (day, ms) DO UPDATE SET at = min(at, excluded.at), count = count + 1;
    END""",
)


def _hourly(subject: str, table: str, keys: str, counters: str) -> tuple[str, ...]:
    sums = ", ".join(f"{n} = coalesce({n} + excluded.{n}, {n}, excluded.{n})" for n in counters.split(", "))
    rows = f"INSERT INTO {subject}_hours SELECT at / 3600, {keys}, {counters} FROM {subject}_rows"
    adding = f"ON CONFLICT (hour, {keys}) DO UPDATE SET {sums}"
    return (
        f"CREATE TABLE {subject}_hours (hour, {keys}, {counters}, PRIMARY KEY (hour, {keys})) WITHOUT ROWID",
        f"{rows} WHERE true {adding}",
        f"CREATE TRIGGER sum_{subject}_hour AFTER INSERT ON {table} BEGIN {rows} WHERE id = new.id {adding}; END",
    )


_SECOND = (
    *_hourly(
        "reply",
        "replies",
        "day, tool, model, above, tier, project",
        "replies, incomplete, input, cache_read, cache_write, cache_write_hour, output, cache_observed",
    ),
    *_hourly("classification", "classifications", "day, first, cause, tool, model, tier, project", "count"),
    *_hourly("latency", "classifications", "day, ms", "count"),
)

_OLD_KEYS = "day, tool, model, above, tier, project"
_OLD_COUNTERS = "replies, incomplete, input, cache_read, cache_write, cache_write_hour, output, cache_observed"
_OLD_MARK = "CASE WHEN tier IN ('manual', 'unrouted') THEN 'not-ours' ELSE '' END"


def _regrouped(period: str, trigger: str) -> tuple[str, ...]:
    """Write the statements that add columns to a table of sums.

    Its rows are copied, since `prune` may have dropped the replies in them.
    """
    table, daily = f"reply_{period}", period == "days"
    old = _OLD_KEYS if daily else f"hour, {_OLD_KEYS}"
    keys, counters = f"{old}, baseline, rates, mark", f"{_OLD_COUNTERS}, searches, recached"
    at = "at, " if daily else ""
    sums = [f"{n} = coalesce({n} + excluded.{n}, {n}, excluded.{n})" for n in counters.split(", ")]
    return (
        f"DROP TRIGGER {trigger}",
        f"ALTER TABLE {table} RENAME TO old_sums",
        f"CREATE TABLE {table} ({keys}, {at}{counters}, PRIMARY KEY ({keys})) WITHOUT ROWID",
        f"INSERT INTO {table} SELECT {old}, '', '', {_OLD_MARK}, {at}{_OLD_COUNTERS}, 0, 0 FROM old_sums",
        "DROP TABLE old_sums",
        f"""CREATE TRIGGER {trigger} AFTER INSERT ON replies BEGIN
            INSERT INTO {table} SELECT {keys.replace("hour", "at / 3600")}, {at}{counters}
            FROM reply_rows WHERE id = new.id
            ON CONFLICT ({keys}) DO UPDATE SET {", ".join([*(["at = min(at, excluded.at)"] if daily else []), *sums])};
        END""",
    )


_THIRD = (
    *(f"ALTER TABLE replies ADD {name} TEXT NOT NULL DEFAULT ''" for name in ("baseline", "rates", "mark", "session")),
    *(f"ALTER TABLE replies ADD {name} INTEGER NOT NULL DEFAULT 0" for name in ("searches", "recached")),
    f"UPDATE replies SET mark = {_OLD_MARK} WHERE tier IN ('manual', 'unrouted')",
    "ALTER TABLE classifications ADD session TEXT NOT NULL DEFAULT ''",
    "DROP VIEW reply_rows",
    _FIRST[2]
    .replace("id, day,", "id, baseline, rates, mark, session, searches, recached, day,")
    .replace("1 AS replies", "mark != 'step' AS replies"),
    "DROP VIEW classification_rows",
    _FIRST[7].replace("id, day,", "id, session, day,"),
    "DROP VIEW latency_rows",
    _FIRST[9].replace("id, day,", "id, session, tool, project, model, tier, day,"),
    *_regrouped("days", "sum_reply"),
    *_regrouped("hours", "sum_reply_hour"),
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FIRST, _SECOND, _THIRD)

# Earlier releases ignore these, so they come without a new version, which would lock out a session that is still open.
ADDITIONS = (
    # For each follow-up that was judged: the model of the turn before it, and whether it was a correction.
    """CREATE TABLE IF NOT EXISTS follow_ups (
        at INTEGER NOT NULL, day TEXT NOT NULL,
        tool TEXT NOT NULL, project TEXT NOT NULL, model TEXT NOT NULL, tier TEXT NOT NULL,
        correction INTEGER NOT NULL, session TEXT NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS replies_session ON replies (session)",
)
