"""After one `update`, the notes of every release take any change to their markers."""

import re

from ..course_notes import STORED, NotesTest

VALUES = r"(?s)<span .*?</span>|\\kayip\{.*?\}"  # left out: their rows may come and go
WITH_LOSSES = "gradients|compare|trace|errors|stop|repeat|history"
LOSSES = "--loss squared-error --loss cross-entropy"


def with_options(page, sections, options):
    """They are added to each marker or record that names only these sections."""
    marker = rf'(kayip |arguments=")(({sections}) ?)+(--\w.*?)?(?= *(-->|"|\r?\n))'
    return re.sub(marker, rf"\g<0> {options}", page)


class AfterOneUpdate(NotesTest):
    def assert_all_take(self, sections, options):
        releases = set()
        for path in STORED.rglob("*.*"):
            stored = path.read_bytes().decode()
            if "/kayip" not in stored and path.suffix != ".svg":  # it has no marker
                continue
            page = self.written(re.sub(VALUES, "", stored), path.name)
            changed = with_options(page, sections, options)
            if changed != page:
                releases.add(path.relative_to(STORED).parts[0])
                report = self.output("update", self.save(changed, path.name))
                self.assertNotIn("removed", report, path)
        self.assertEqual(len(releases), 14)

    def test_a_new_setting(self):
        self.assert_all_take(f"{WITH_LOSSES}|outlier", "--seed 7 --step 1")

    def test_bare(self):
        self.assert_all_take(f"{WITH_LOSSES}|outlier", "--bare")

    def test_other_losses(self):
        self.assert_all_take(WITH_LOSSES, LOSSES)
