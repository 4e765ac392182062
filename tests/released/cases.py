"""The lines of arguments that record.py runs. The tests take theirs from what it recorded."""

# Every algorithm runs under each of these. A limit of 2000 keeps IDA*'s trace short.
RULES = [
    "field.txt",
    "field.txt --ties oldest --order E,S,W,N",
    "field.txt --ties low-h --heuristic euclidean --limit 2000",
    "field.txt --moves 8",
    "field.txt --moves 8 --corners one-wall --costs 10-14 --ties oldest",
    "field.txt --moves 8 --corners always --costs uniform --heuristic chebyshev --ties low-h",
    "field.txt --moves 8 --heuristic manhattan --order SE,E,NE,S,N,SW,W,NW",
    "field.txt --moves 8 --heuristic octile --weight 1.75 --from 10,7 --to 1,1",
    "field.txt --moves 8 --limit 5",
    "loops.txt --heuristic zero",
    "loops.txt --moves 8 --corners one-wall --weight 3",
    "terrain.txt",
    "terrain.txt --moves 8 --corners always --costs 10-14 --heuristic euclidean --limit 2000",
    "no-path.txt",
    "no-path.txt --moves 8",
]

# What is hashed of a search, besides the columns of its CSV.
FIELDS = {
    "events": "source destination expanding generating updating solution",
    "posthoc": "type id pId x y g h f threshold cut_off",
    "result": "status algorithm cost path_moves path optimal expanded distinct peak_nodes"
    " iterations thresholds",
}

# Every generator runs under each of these.
RECIPES = [
    "--seed 0",
    "--seed 1 --size 20x14",
    "--seed 18446744073709551615 --size 5x41",
    "--seed 7 --size 61x45 --loops 40",
    "--seed 8 --size 21x15 --terrain 9",
    "--seed 9 --size 24x17 --loops 100 --terrain 3",
]

MAZES = [
    "generate --generator obstacles --seed 2 --density 45",
    "generate --generator caves --seed 2 --density 35",
    "generate --seed 2",
    "exercise --steps 12",
    "exercise --steps 30 --seed 2 --algorithm bfs",
    "exercise --iterations 3 --seed 3",
    "exercise --no-ties --seed 4",
    "exercise --parent-update --seed 5",
    "exercise --greedy-misses --seed 6",
    "exercise --size 9x7 --steps 10 --seed 7 --moves 8 --costs 10-14",
    "exercise --steps 15 --no-ties --parent-update --seed 2",
]

JSON = [
    "solve small.txt --json --algorithm ida",
    "solve small.txt --json --algorithm greedy",
    "solve no-path.txt --json",
    "solve small.txt --json --limit 1",
    "trace small.txt --format posthoc --algorithm ida",
    "info small.txt --json",
    "info matrix.csv --json",
    "list --json",
    "bench right.scen --json",
    "check small.txt right.answer --json",
    "check small.txt wrong.answer --json",
]

CSV = [
    "trace small.txt --format csv",
    "bench right.scen --csv",
    "check small.txt right.answer --csv",
]

STATUSES = [
    "--version",
    "",
    "no-such-command",
    "solve small.txt",
    "solve no-path.txt",
    "solve small.txt --limit 1",
    "solve missing.txt",
    "solve small.txt --no-such-flag",
    "solve small.txt --from 1,1",
    "solve matrix.csv --from 0,0 --to 2,1 --encoding GB18030",
    "solve matrix.csv --from 0,1 --to 2,0 --invert",
    "solve small.txt --symbol #=floor --limit 1",
    "trace small.txt --format text",
    "trace no-path.txt",
    "trace small.txt --limit 1",
    "trace missing.txt",
    "info small.txt",
    "info missing.txt",
    "list",
    "generate -o out.txt",
    "generate",
    *(f"convert small.txt -o out.{kind}" for kind in ("maze", "map", "txt", "csv", "png")),
    "convert small.txt -o missing/out.maze",
    "bench right.scen --algorithm astar,jps --every 2 --map small.txt",
    "bench wrong.scen",
    "bench right.scen --limit 1",
    "bench missing.scen",
    "exercise --steps 8 -o out.maze",
    "exercise --steps 8",
    "check small.txt right.answer --strict --answer-encoding Big5",
    "check small.txt right.answer wrong.answer",
    "check small.txt wrong.answer missing.answer",
    "render no-path.txt -o out.png --width 300 --legend --coordinates --values --greyscale",
    "render small.txt -o out.svg --step 2 --compare ida,bfs --audit",
    "render small.txt -o out.pdf --frames --first-step 1 --last-step 2",
    "render small.txt -o out.pdf --algorithm ida --iterations --heat",
    "render missing.txt -o out.png",
    "handout no-path.txt -o out.pdf --paper a4",
    "handout small.txt -o out.pdf --blank --paper letter --steps 2-3 --title Test",
    "handout missing.txt -o out.pdf",
]

# The file that the window opens and edits, with no rule left at its default.
ORIGINAL = (
    "terrain.txt --algorithm fringe --moves 8 --corners one-wall --costs 10-14 --weight 1.25"
    " --heuristic euclidean --order SE,E,NE,S,N,SW,W,NW --ties oldest --limit 5000"
)

# What is chosen in the window. None toggles.
CHOICES = {
    "app.style": "dark",
    "app.palette": "colour-blind",
    "app.grid-lines": None,
    "algorithm": "bi-astar",
}
