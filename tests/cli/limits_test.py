"""Each limit refuses in little memory. The sanitizers cannot run under such a cap."""

import json

from support import Case, shell


class Limits(Case):
    def refused_within(self, megabytes, script, words, status=2):
        result = shell(f"ulimit -v {megabytes * 1024}; {script}", cwd=self.folder)
        self.refused(result, words, status)

    def test_sizes(self):
        self.refused_within(64, "twoends solve --method search $(seq 31)", "30 items")
        self.refused_within(64, "twoends solve --method table $(seq 5001)", "5,000 items")
        self.refused_within(128, "seq 5000001 | twoends solve --first greedy", "5,000,000 items")

    def test_a_huge_file_is_not_read(self):
        self.refused_within(64, "truncate -s 2147483649 big; twoends solve -f big", "2 GiB")

    def test_endless_items(self):
        for source in ["yes 1", "yes 1 | tr '\\n' ' '", "(echo [; yes 1,)"]:
            self.refused_within(1024, source + " | twoends solve", "100,000,000 items")

    def test_endless_text(self):
        self.refused_within(64, "yes \"# $(seq -s ' ' 999)\" | twoends solve", "2 GiB")
        self.refused_within(64, "twoends solve </dev/zero", "not UTF-8")

    def test_a_long_review_is_not_built_in_memory_as_json(self):
        script = "yes L | head -1000000 | tr -d '\\n' >line; ulimit -v 200000; "
        script += "seq 1000000 | twoends review --json --threads 1 --line @line | tail -c 60"
        self.assertIn('"best":{"first":250000500000,', shell(script, cwd=self.folder).stdout)

    def test_stress_makes_very_long_games_only_as_it_needs_them(self):
        script = "ulimit -v 500000; twoends stress custom --count 1000000..1000000 --threads 1 "
        found = json.loads(shell(script + "--json -- echo 0").stdout)
        self.assertEqual((found["items"], found["minimal"]), ([1] * 1_000_000, True))

    def test_running_out_of_memory_is_reported(self):
        self.refused_within(64, "twoends solve --method table $(seq 5000)", "memory", status=3)
