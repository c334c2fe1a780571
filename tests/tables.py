"""A text table's numbers, read back and compared with the lesson's."""

from .support import CommandTest, golden


def figures(text, count):
    """The last words of each line that ends in a number."""
    return [line.split()[-count:] for line in text.splitlines() if line[-1:].isdigit()]


class SectionsTest(CommandTest):
    def checked_history(self, options, last):
        """The rows of `history`, which must agree with the lesson where they overlap."""
        rows = {
            (loss[:4], run, epoch): rest
            for line in self.output(f"history {options}").splitlines()[1:]
            for loss, _, run, epoch, *rest in [line.split()]
        }
        self.assertEqual(len(rows), 2 * 2 * last)
        for line in golden("compare").splitlines()[1:9]:
            loss, _, epoch, run, *expected = line.split()
            if int(epoch) <= last:
                row = rows[loss[:4], run, epoch]
                self.assertEqual([row[i] for i in (0, 3, 4)], expected)
        for line in golden("trace").splitlines()[2:12]:
            run, epoch, *expected = line.split()
            if int(epoch) <= last:
                row = rows["capr", run, epoch]
                self.assertEqual([row[i] for i in (0, 2, 4, 5)], expected)
        return rows
