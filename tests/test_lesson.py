"""The golden tests: the real command prints what the lesson's listing prints."""

from .support import SPAWNING, CommandTest, golden, process


class Golden(CommandTest):
    def test_no_arguments(self):
        printed = self.output(run=process)
        self.assertEqual(golden("gradients", "compare", "trace"), printed)

    def test_one_section(self):
        self.assertEqual(golden("gradients"), self.output("gradients"))

    def test_sections_come_in_the_order_asked(self):
        expected = golden("trace", "gradients")
        self.assertEqual(expected, self.output("trace --jobs 1 gradients"))

    def test_one_process(self):
        self.assertEqual(golden("compare"), self.output("compare --jobs 1"))

    def test_spawned_processes(self):
        printed = self.output(
            "trace --epochs 10,25 --jobs 3", run=process, command=SPAWNING
        )
        rows = golden("trace").splitlines()
        self.assertEqual(printed.splitlines()[:6], rows[:4] + rows[7:9])
