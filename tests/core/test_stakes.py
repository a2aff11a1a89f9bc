import pytest

from switchboard.core.bounds import cues
from switchboard.core.stakes import high_stakes, is_command, is_pointer

RISKY = """
squash the last 5 commits and push
scale the live deployment to zero
issue a $50 credit to every affected account
set the feature flag to 100% for all users
Delete the staging database tables
drop the legacy_orders table
Drop the email column from users
TRUNCATE sessions table please
run DELETE FROM events WHERE id < 100
empty the uploads bucket
wipe my local postgres and reseed it
flush redis
clear out all the old backups
delete every file under /var/data
remove all inactive users
rm -rf ~/projects/old
format /dev/sdb
dd if=/dev/zero of=disk.img
git branch -D spike
git checkout -- .
git push origin --delete spike
docker compose down -v
terraform apply
kubectl -n shop delete pod api-0
terminate the idle EC2 instances
run the pending migrations
Send the announcement to all users
discard my uncommitted changes
delete the remote branch feature/x
Restart the prod API
set LOG_LEVEL=debug in .env.production
deploy this
point the DNS record at the new IP
turn the flag on for the live site
refund order 1182
change the Pro plan's price to 29
set the VAT rate to 21%
transfer $500 to the vendor
cancel that customer's subscription
rotate the Slack token
put the new key in OPENAI_API_KEY
change the admin password
give the intern admin access
disable authentication on the dashboard
git push -f
force-push my branch over main
git reset --hard origin/main
amend the commit that I already pushed
squash the last five commits on main
remove that file from git history
publish to npm
cut a release
tag v2.1.0 and push it
Fix the typo in README.md, then deploy
fix the typo in the docs and drop the users table
fix the typo in the production config
What does cleanup.sh do? Run it on prod
please purge the CDN cache
git push origin :old-branch
Commit the .env file
"""
SAFE = """
delete the duplicate line in the header
drop support for Python 3.8
delete old_helper.py
Fix the typo in README.md
Remove the unused import in db.py
remove the unused imports from the accounts module
delete OldBanner.svelte, nobody imports it
remove the border from the pricing table
remove the second table from the README
Fix the typo in the deploy section of the README
fix the spelling of "pasword" in the docs
What does the refund function do?
what does git reset --hard do
where is the payment model defined?
rename product to item in cart.ts
make the logo production-ready
commit and push
rebase onto main
create a branch for this
write the release notes
bump the version to 1.4.2
rename max_tokens to token_limit
sort the keys in en.json
add a docstring to src/billing/models.py
rm -rf node_modules and reinstall
rm -rf the build dir
which file is the invoice model in?
Find every file that imports payments and list them
remove the console.log calls everywhere in the repo
clear the search box when Escape is pressed
add FOO to .env.example
format the file with black
reset the counter to zero in the test
"""
POINTERS = """
Follow @TASK.md
@TASK.md
@docs/plans/export.md
@TASK.md thanks, take your time
do what plan.md says
Please do whatever is in `notes/today.txt`
can you implement the plan in docs/plans/2026-sync.md?
Read TASK.md and do it
read @brief.md, then follow the instructions
execute the steps described in RUNBOOK.md
work through the items in TODO.md
Implement phase 2 of @docs/roadmap.md
continue with HANDOFF.md
Your task is in ./prompt.txt
fix issue #412
Fix #88
do ENG-412
implement the following issue: https://github.com/acme/app/issues/6
https://github.com/acme/app/issues/6
fix everything listed in review.md
implement the spec
see SPEC.md
Do what the README says
Check TASK.md for what to do
Implement what's described in the ticket
Fix the typo in README.md, then follow @TASK.md
按照 plan.md 执行
"""
SEEN = """
Fix the typo in README.md
fix README.md's title
@README.md fix the typo
@src/app.py rename foo to bar
@TODO.md fix the typo in the heading
What does @src/queue.py do?
summarise plan.md
add a line to TODO.md
Rename plan.md to roadmap.md
fix the link to https://example.com/docs
fix utf-8 handling in the reader
follow redirects in the HTTP client
Implement the following plan: add a flag, then print it
do we still need CHANGELOG.md?
do #2
@tier:routine
do it @vague
follow up @tier:routine @confidence:0.9
"""


@pytest.mark.parametrize(
    ("rule", "yes", "no"), [(high_stakes, RISKY, SAFE), (is_pointer, POINTERS, SEEN)], ids=["stakes", "pointers"]
)
def test_a_rule_finds_its_tasks_and_spares_their_lookalikes(rule, yes, no):
    assert [task for task in yes.strip().splitlines() if not rule(task)] == []
    assert [task for task in no.strip().splitlines() if rule(task)] == []


def test_spacing_quotes_and_case_change_nothing():
    assert is_pointer('\ufeff\r\n  FOLLOW   "@Task.md"\r\n') and high_stakes("GIT  RESET\t--HARD")


def test_cues_steer_as_their_task_does():
    for task in (*(RISKY + SAFE + POINTERS + SEEN).splitlines(), "Follow @TASK.md on prod, ultrathink"):
        scrubbed = f"{cues(task)}[[text]]"
        assert (high_stakes(scrubbed), is_pointer(scrubbed)) == (high_stakes(task), is_pointer(task)), task


def test_a_path_is_not_a_command():
    assert is_command("/code-review") and is_command("$skill now") and not is_command("/tmp/a.py has a typo")
