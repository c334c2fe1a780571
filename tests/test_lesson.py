"""The golden tests: the real command prints what the lesson's listing prints."""

from .support import LESSON, SPAWNING, CommandTest, golden, process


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
        printed = self.output("compare --jobs 3", run=process, command=SPAWNING)
        self.assertEqual(golden("compare"), printed)

    def test_what_if(self):
        paths = sorted((LESSON / "what-if").iterdir())
        self.assertEqual(len(paths), 4)
        for path in paths:
            command, expected = path.read_text("utf-8").split("\n", 1)
            with self.subTest(command):
                arguments = command.removeprefix("$ python -m kayip")
                self.assertEqual(expected, self.output(arguments, "--jobs", 2))
