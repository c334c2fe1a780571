"""A student's file in real processes: its streams, its neighbours and its workers."""

from ..figure_checks import CROSS
from ..homework import IMPORT, QUICK, HomeworkTest
from ..support import LESSON, SPAWNING, CommandTest, after, process


class WholeLength(HomeworkTest):
    def test_the_listings_figures_for_the_homework(self):
        printed = self.output("compare --format csv --jobs 2", *self.losses("PAHALI"))
        self.assertEqual(printed, (LESSON / "own-loss.csv").read_text("utf-8"))


class Neighbours(HomeworkTest):
    def test_lambdas_neighbours_and_prints_in_any_process(self):
        names = []
        for student, factor in ("ali", 1), ("ayşe", 3):  # the same names, in two folders
            folder = self.path.parent / student
            self.save(f"K = {factor}", "helper.py", folder)
            self.save("raise SystemExit('the listing')", "kayip.py", folder)
            self.save("ONE = 1", "late.py", folder)
            text = f"""\ufeff{IMPORT}from helper import K
import os; os.chdir('..'); print('noise')
def gradient(a, y):
    from late import ONE
    print('noise', end='')
    return (ONE + (K - 1) * y) * (a - y)
KAYIP = Loss(lambda a, y: (1 + (K - 1) * y) * CROSS_ENTROPY.value(a, y), gradient)
if __name__ == '__main__':
    raise SystemExit('run as a program')
"""
            self.save(text.replace("\n", "\r\n"), "odev.py", folder)
            names += ["--loss", f"{student}/odev.py:KAYIP"]
        line = f"compare --format csv {QUICK}"
        expected = self.output(line, *self.losses("cross-entropy", "PAHALI"))
        expected = expected.replace(CROSS, names[1]).replace("PAHALI", names[3])
        for jobs, how in (1, {}), (2, {}), (2, {"command": SPAWNING}):
            done = process(
                *line.split(), *names, "--jobs", jobs, cwd=self.path.parent, **how
            )
            self.assertEqual((done.returncode, done.stdout), (0, expected), done.stderr)
            self.assertEqual(done.stderr.replace("noise", "").strip(), "")


class Streams(CommandTest):
    LINE = "compare --epochs 2 --rows 9 --hidden 2 --loss"

    def run_with(self, code, *more, **how):
        text = f"{IMPORT}import codecs, io, os, sys\n{code}\nL = CROSS_ENTROPY\n"
        path = self.save(text, "odev.py")
        return process(*self.LINE.split(), f"{path}:L", *more, **how)

    def test_whatever_a_file_does_to_its_streams_the_table_and_its_words_arrive(self):
        table = self.run_with("").stdout
        for code in (
            "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
            "sys.stdout = io.TextIOWrapper(sys.__stdout__.buffer, encoding='utf-8')",
            "sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
            "sys.stdout = open(sys.stdout.fileno(), 'w', encoding='utf-8')",
            "sys.stdout.reconfigure(encoding='utf-8')",
            "sys.stderr.close(); sys.__stdout__.close(); sys.stderr = None",
            "open(1, 'w').close()",
            "os.dup2(os.open(__file__ + '.log', os.O_WRONLY | os.O_CREAT), 1)",
        ):
            with self.subTest(code):
                done = self.run_with(f"{code}\nprint('ödev yüklendi')", "--jobs", 2)
                self.assertEqual((done.returncode, done.stdout), (0, table), done.stderr)
                lines = done.stderr.splitlines()
                if "fileno" in code:  # a spawned worker repeats what goes to a descriptor
                    lines = list(set(lines))
                self.assertEqual(lines, ["ödev yüklendi"])

    def test_another_programs_output_goes_to_stderr_in_any_process(self):
        table = self.run_with("").stdout
        for how in {}, {"command": SPAWNING}:
            done = self.run_with("os.system('echo temizle')", "--jobs", 2, **how)
            self.assertEqual((done.returncode, done.stdout), (0, table))
            self.assertEqual(set(done.stderr.split()), {"temizle"})

    def test_stdout_comes_back_where_two_pipes_look_alike(self):
        as_on_windows = after("import os; os.path.sameopenfile = lambda a, b: True")
        done = self.run_with("", command=as_on_windows)
        self.assertEqual((done.stdout, done.stderr), (self.run_with("").stdout, ""))

    def test_an_error_is_still_reported(self):
        for code in (
            "sys.stderr = io.TextIOWrapper(sys.stderr.buffer)",
            "sys.stderr = open(2, 'w')",
            "del sys.stdout, sys.stderr",
            "os.close(2)",
        ):
            self.assert_fails(self.run_with(f"{code}\n1 / 0"), 2, "ZeroDivisionError")

    def test_a_loss_that_replaces_them_on_every_call(self):
        code = """
def gradient(a, y):
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print(end=".")
    return a - y
CROSS_ENTROPY = CROSS_ENTROPY._replace(gradient=gradient)"""
        done = self.run_with(code, "--jobs", 1)
        self.assertEqual((done.returncode, set(done.stderr)), (0, {"."}))


class SpawnedProcesses(CommandTest):
    """There, each worker runs the student's file again."""

    LINE = "compare --epochs 2 --rows 9 --hidden 2 --loss odev.py:L --jobs"
    WEIGHTED = "L = Loss(lambda a, y: W * CROSS_ENTROPY.value(a, y), gradient)"

    def run_with(self, code, jobs=2, **how):
        gradient = "def gradient(a, y):\n  open(f'{os.getpid()}.pid', 'w').close()"
        gradient += "\n  return W * (a - y)"
        text = f"{IMPORT}import os, random\n{code}\n{gradient}\n{self.WEIGHTED}"
        self.here = self.save(text, "odev.py").parent
        return process(*self.LINE.split(), jobs, command=SPAWNING, cwd=self.here, **how)

    def test_a_random_weight_is_drawn_once_for_every_run(self):
        done = self.run_with("W = random.uniform(1, 3); print(W)")
        weight, note = done.stderr.splitlines()
        self.assertRegex(
            note, "note: odev.py does not give the same L .*random.*--jobs 1"
        )
        self.assertEqual(done.stdout, self.run_with(f"W = {weight}", jobs=1).stdout)

    def test_a_question_is_asked_once(self):
        done = self.run_with("W = float(input('Ağırlık: '))", typed="2\n")
        self.assertRegex(done.stderr, r"\AAğırlık: kayip: note: .*input.*--jobs 1\s+\Z")
        self.assertEqual(done.stdout, self.run_with("W = 2", jobs=1).stdout)

    def test_a_file_that_ends_a_worker_trains_without_one(self):
        ends = "import multiprocessing as m\nif m.parent_process(): os._exit(1)"
        self.assert_fails(self.run_with(f"W = 2\n{ends}"), 0, "note:", "--jobs 1")

    def test_an_ordinary_file_trains_in_parallel(self):
        done = self.run_with("random.seed(1); W = random.uniform(1, 3); print('bir kez')")
        self.assertEqual((done.returncode, done.stderr.splitlines()), (0, ["bir kez"]))
        self.assertEqual(len(list(self.here.glob("*.pid"))), 3)
