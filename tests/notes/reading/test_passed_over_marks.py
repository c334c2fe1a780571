"""`check` and `update` name what looks like a mark, and count the marks."""

import re

from ...course_notes import CLOSE, EMPTY, FILLED, WRITTEN, NotesTest
from ...support import kayip

MARKDOWN, LATEX = f"<!-- kayip outlier -->\n{CLOSE}\n", "% kayip outlier\n% /kayip\n\n"
SPAN = '<span data-kayip="okuma carpan=1">9.00</span>'


class PassedOver(NotesTest):
    def named_lines(self, rest, name):
        """The lines that are named, in a page that has a live block and then the rest."""
        path = self.save((LATEX if name == "a.tex" else MARKDOWN) + rest, name)
        update, check = kayip("update", path), kayip("check", path)
        self.assertEqual((update.returncode, check.returncode, check.stdout), (0, 0, ""))
        self.assertEqual(update.stderr.split("\n")[:-2], check.stderr.split("\n")[:-2])
        numbers = re.findall(r"on line (\d+)", check.stderr)
        self.assertEqual(check.stderr.count("\n"), 2 if numbers else 1)
        self.assertEqual(kayip("check", "--strict", path).returncode, 2 if numbers else 0)
        lines = path.read_text("utf-8").split("\n")
        return [lines[int(number) - 1] for number in numbers]

    def test_what_another_tool_would_see_is_named(self):
        for rest, line, name in [
            ("```{note}\n@\n```", SPAN, "a.md"),
            ("  a      b\n-----  -----\n@", f"    1  {SPAN}", "a.md"),
            (
                '<img src="a.png">\n```python\na\n\nb\n```\n\n@\n```',
                MARKDOWN.strip(),
                "a.md",
            ),
            ("@", r"\nolinkurl{a%20b} \kayip{okuma carpan=1}{9.00}", "a.tex"),
            ("@", "% kayip outlier --seed 1\n% 9.00\n% /kayip", "a.tex"),
            ("@", '<svg data-kayip-arguments="outlier">', "a.md"),
        ]:
            marked = [each for each in line.split("\n") if "kayip" in each]
            self.assertEqual(self.named_lines(rest.replace("@", line), name), marked)

    def test_a_mark_with_a_slip_is_named(self):
        slips = [
            *("<!--- /kayip --->", "<!— /KAYIP —>", "<-- / Kayıp -->", "</kayip>"),
            *(
                "<!-- \\kayip -->",
                "son satır <!-- /kayip -->",
                "9.00% /KAYİP",
                "# /kayip",
            ),
            SPAN.replace("kayip", "kayıp"),
            SPAN.replace("data-kayip", "DATA-KAYIP"),
            SPAN.replace("data-kayip", "kayip"),
            SPAN.replace("data-kayip", "data_kayip"),
            SPAN.replace("data-kayip", "hidden class='a b' id=c kayip"),
            SPAN.replace("data-kayip", "kayip").replace("span", "b"),
            *(
                r"\Kayip{okuma carpan=1}{9}",
                r"\kayıp{okuma}{9}",
                r"\kayip{kosum_farki}{yedi}",
            ),
        ]
        self.assertEqual(self.named_lines("\n\n".join(slips), "a.md"), slips)

    def test_a_valid_opening_marker_in_code_is_named(self):
        markers = ["<!-- kayip -->", "<!--kayip-->", "% kayip trace", "% kayip code relu"]
        code = "\n".join(["```", *markers, "% kayip trce", "    % kayip", "```"])
        self.assertEqual(self.named_lines(code, "a.md"), markers)

    def test_a_comment_on_loss_is_not_named(self):
        comments = [
            "% kayip hata demektir",
            "% Kayıp daha küçük",
            "% kayıp gradient descent ile azalır",
            "% kayıp datası burada",
            "% kayıp data'ya bağlıdır",
            "% kayıp —yani hata— azalır",
            "% kayıp -1 olamaz",
            "% kayıplar trace tablosunda",
            "<!-- Kayıp -->",
            "<!-- Kayıp: tanım -->",
            r"5\% kayıp data, 5% kayıp data, 5 % kayıp data",
            "son satır %\nkayıp data demektir",
            # Only a comment that starts its line is read, and only that line.
            "son satır % kayip trace",
            "% Kayıp\nOutlier varken kare hata büyür.",
            "% Kayıp\noutlier",
            "<!--\nkayıp data\n-->",
            "```{r}\nen_iyi <- kayip\nhistory <- c(history, kayip)\n```",
            "```{r}\nen_iyi\n  <- kayip history\n```",
            '```python\nsatir = "%.4f" % kayip\nhistory = history + [satir]\n```',
            # One word of prose is enough.
            "% kayip trace çıktısı aşağıda",
            "% Kayıp outlier değerlere duyarlı",
            "% kayıp data setinde artar",
            "% Kayıp -epoch grafiği",
            "% kayip --step büyükse",
            "% kayip trace --step 3 ile alındı",
            "<!-- kayip compare -o ile kaydedilir -->",
            "% kayip code burada",
            "% kayip trace 2",
            "% kayip text",
            "% kayip relu",
            # With no option, so is a word that is not spelt exactly.
            *("% Kayıp gradienti", "% kayip gradienti"),
            *("% Kayıp datası", "% kayip datasi", "% kayip outlier'i"),
            *("% Kayıp Data", "% Kayıp: outlier", "% Kayıp gradient"),
            *("% kayip error gradient", "% --- kayıp data ---"),
        ]
        for name in "a.md", "a.tex":
            self.assertEqual(self.named_lines("\n\n".join(comments), name), [])

    def test_a_comment_on_loss_does_not_stop_a_value_before_its_table(self):
        for comment in "% Kayıp gradienti", "% kayip outlier --seed 2 ile denendi":
            page = f"{comment}\n\\kayip{{okuma carpan=1}}{{9.00}}\n{LATEX}"
            self.assertIn("{26.90}", self.updated(page, "a.tex"))

    def test_a_hidden_opening_is_named_in_any_encoding_and_fails_no_plain_check(self):
        folder = self.save(FILLED).parent
        self.save(
            "\\begin{comment}şu\n% kayip trace\n\\end{comment}".encode("cp1254"),
            "eski.tex",
            folder,
        )
        for options, status in ([], 0), (["--strict"], 2):
            done = kayip("check", folder, *options)
            self.assertEqual(done.returncode, status)
            self.assertRegex(done.stderr, "eski.tex: .*an opening marker on line 2\n")

    def test_what_is_no_mark_does_not_count(self):
        lines = [
            *("% kayip fonksiyonu burada", "<!-- kayıp = hata -->", "kazanç/kayıp oranı"),
            *("% ~/kayip", "% bkz. ders/kayip", "<!-- ../kayip -->", "cd /kayip"),
            *("%HOME%/kayip", "% /kayip/notlar", "% /kayip.py", 'kayip = "kare"'),
            *(
                r"\newcommand{\kayip}[2]{#2}",
                r"% \kayip makrosu",
                r"$\kayip{\theta_0}{1}$",
            ),
        ]
        for name in "a.md", "a.tex":
            self.assertEqual(self.named_lines("\n\n".join(lines), name), [])

    def test_a_less_than_sign_before_the_word_kayip_makes_no_mark(self):
        for rest in (
            '```python\nwhile i<n :\n    k = tur(i)\n    print("kayip=", k)\n```',
            'Çıktı için $0<a \\le 1$ olur.\n\n```python\nkayip = "kare hata"\n```',
            '```r\nif (i<n\n  kayip = "kare"\n  i > 0)\n```',
            "$0<a \\le 1$ iken data-kayip özniteliği yazılır.",
            "`if data-kayip == 0`",
        ):
            for name in "a.md", "a.tex":
                self.assertEqual(self.named_lines(rest, name), [], rest)

    def test_brackets_or_a_percentage_before_the_word_kayip_make_no_mark(self):
        for rest in (
            r"\caption[Kısa]{kayip=0,43 iken} $\sqrt[3]{kayip=8}$",
            r'\section*[3]{kayip=8} $\sqrt[3]{kayip=x}$ \item[1]{kayip="kare" ise}',
            r'\caption[Kısa]{Burada kayip="kare"}',
            "kazanç 60% / kayıp 40%",
        ):
            for name in "a.md", "a.tex":
                self.assertEqual(self.named_lines(rest, name), [], rest)

    def test_a_line_for_each_file_and_then_the_counts(self):
        folder = self.folder()
        figure = self.output("outlier --format svg")
        drawn = MARKDOWN.replace("outlier", "outlier --format tikz")
        self.save(f"{MARKDOWN}{drawn}{SPAN} {SPAN}", "a.md", folder)
        self.save(f"`{SPAN}` `{SPAN}`\n\n```\n{CLOSE}```", "b.md", folder)
        self.save(figure, "c.svg", folder)
        self.save(f"<svg >\n{figure}</svg>", "d.svg", folder)
        cause = "passed over as code, a comment or a slip"
        account = [
            f"kayip: {folder / 'b.md'}: {cause}: a value on line 1, "
            "a closing marker on line 4",
            f"kayip: {folder / 'd.svg'}: {cause}: a value on line 2",
            "kayip: checked 1 block, 2 values and 2 figures",
        ]
        for options, status in ([], 1), (["--strict"], 2):
            done = kayip("check", folder, *options)
            self.assertEqual(
                (done.returncode, done.stderr.splitlines()), (status, account)
            )

    def test_update_says_how_many_it_changed_and_of_how_many(self):
        drawn = MARKDOWN.replace("outlier", "outlier --format tikz")
        current = SPAN.replace("9.00", "26.90")
        path = self.save(f"{WRITTEN}{MARKDOWN}{drawn}{SPAN} {current} {SPAN}")
        for counts in (
            "1 of 2 blocks, 2 of 3 values and 1 of 1 figure",
            "0 of 2 blocks, 0 of 3 values and 0 of 1 figure",
        ):
            self.assertEqual(kayip("update", path).stderr, f"kayip: changed {counts}\n")

    def test_strict_leaves_the_other_statuses(self):
        for text, status in (FILLED, 0), (EMPTY, 1):
            self.assertEqual(
                kayip("check", "--strict", self.save(text)).returncode, status
            )

    def test_after_an_error_no_count_is_claimed(self):
        done = kayip("update", self.save(EMPTY), self.save("% /kayip"))
        self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1))
