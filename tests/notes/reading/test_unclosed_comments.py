"""A comment that starts with the word, and that nothing closes: marker or prose?

The verdicts are model-labelled, from the rule in the manual.
"""

from ...course_notes import FILLED, NotesTest
from ...support import kayip

PROSE = """\
% kayıp data
% Kayıp data
<!-- Kayıp data -->
<!-- kayıp history -->
% Kayıp outlier
% Kayıp code
<!-- kayip loss -->
% kayip loss
% kayip Loss
% kayip step
% kayip threshold
% kayip loss data
% kayip error
% kayip gradient
% kayip outliers
% kayip History
<!-- kayip code review -->
% kayip fonksiyonu burada
% kayip trace çıktısı aşağıda
% kayip trace --step 3 ile üretildi
% kayip --step büyükse
% kayip check --strict notes
<!-- kayip update ders.md -->
% kayip --version
% Kayıp fonksiyonunu değiştirmek için --loss
% kayıp --yani hata-- azalır
% Kayıp —loss— demek
<!-- Kayip trace -->
<!-- kayip trce -->
% kayip --help
% kayip trace --strict
% kayip trace --stpe 3
% kayip trace code
% kayip code trace
% kayip trace --bare ile
% kayip trace icin --step 3
% kayip --step 3 ile
% kayip --step=3 ile
% kayip code relu icin --bare
% kayip outlier'i --seed 3
% kayip düşüşü --step 3
% kayip check --strict notes --jobs 2
% kayip update --jobs 1
<!-- kayip check --jobs=2 -->
% kayip trace --jobs 2
% kayıp tablosu --step 3
<!-- Kayip trce --bare -->
<!-- kayip: trce --bare -->
% Kayıp code rleu --bare
% kayip -> azalır
% kayip --> azalır
% kayip trace -> 3. slayt
% Kayıp --step 3 -> artar
% kayip --step -> 3
% kayip --step 3->5 --bare
<!-- kayip trace —> 3. slayt -->
<!-- kayip -&gt; azalır -->
<!-- kayip trace -> -->
<!-- kayip trace --format md -->
<!-- kayip trace --epochs 5, 20 -->
<!-- kayip code backprop --bare -->
<!-- kayip comapre --epochs 2 -->
<!-- Kayip gradients --bare -->
% Kayıp trace --step=0,3
<!--- KAYIP stop --part 1 --->
% % kayip trace --step 3
% kayip trace --bare --strict
% kayip trace --jobs=2 --bare
% kayip --jobs 2
% kayip --
% kayip -- data
% kayip trace -o trace.tex
% kayip trace --step --bare
% kayip 'trace
<!-- kayip trace ->
<!-- kayip trace
% kayip trace -->
""".splitlines()
MARKERS = """\
<!-- kayip -->
<!--kayip trace-->
%% kayip compare trace
% kayip code relu
% kayip code
<!-- kayip --seed 3 -->
<!-- kayip trace --epochs "5, 20" -->
<!-- kayip outlier --step 1E-3 --id a -->
% kayip trace --step=0,3\t
<!-- kayip trace --> metin
<!-- kayip trace --> metin -> sonuç
""".splitlines()
LINE = FILLED.count("\n") + 2


class UnclosedComments(NotesTest):
    def checked(self, comment, name):
        """Below a block that is current."""
        return kayip("check", "--strict", self.save(f"{FILLED}\n{comment}\n", name))

    def test_prose_is_not_named(self):
        for comment in PROSE:
            for name in "a.md", "a.tex":
                done = self.checked(comment, name)
                self.assertEqual(done.returncode, 0, comment)
                self.assertNotIn(name, done.stderr)

    def test_a_valid_marker_is_an_error(self):
        for comment in MARKERS:
            for name in "a.md", "a.tex":
                message = f"{LINE}: (this marker is never closed|a marker must end)"
                self.assert_refused(f"{FILLED}\n{comment}\n", message, name)

    def test_with_a_closing_marker_a_slip_is_still_an_error(self):
        for opening, message in {
            "<!-- Kayip trace -->": "2: this closing marker has no",
            "<!-- kayip trce -->": "1: no section 'trce'",
        }.items():
            self.assert_refused(f"{opening}\n<!-- /kayip -->\n", message)
