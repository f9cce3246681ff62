import { brython, type Python } from "./brython.ts";
import { formatFloat } from "./format-float.ts";
import { offer, plainItems } from "./runtime.ts";

const filename = "your-program.py";
const py = brython();
const { builtins } = py;
const none: Python = builtins.None;

function toPython(value: unknown): Python {
  if (Array.isArray(value)) return py.$list(value.map(toPython));
  if (typeof value === "number") return Number.isSafeInteger(value) ? value : py.fast_float(value);
  if (typeof value === "string") return py.String(value);
  if (typeof value === "boolean") return value;
  return value === null ? none : py.$call(builtins.dict, toPython(Object.entries(value as object)));
}

function plain(value: Python, depth = 0): unknown {
  if (typeof value === "boolean") return value;
  if (py.$isinstance(value, builtins.str)) return String(py.$call(builtins.str, value));
  if (py.$isinstance(value, builtins.list) || py.$isinstance(value, builtins.tuple))
    return plainItems(py.$call(builtins.list, value) as Python[], depth, plain);
  const isNumber = py.$getattr(value, "__float__", none) !== none;
  return isNumber ? Object(py.$call(builtins.float, value)).value : null;
}

/** The innermost line that is the learner's own. */
function lineOf(error: Python): number | undefined {
  if (py.$isinstance(error, builtins.SyntaxError)) return Number(py.$getattr(error, "lineno")) || undefined;
  let line: number | undefined;
  for (let step = Object(error).__traceback__; step && step !== none; step = py.$getattr(step, "tb_next")) {
    const code = py.$getattr(py.$getattr(step, "tb_frame"), "f_code");
    if (py.$getattr(code, "co_filename") === filename) line = Number(py.$getattr(step, "tb_lineno"));
  }
  return line;
}

function runModule(name: string, file: string, src: string): () => Record<string, Python> {
  py.file_cache[file] = src;
  py.url2name[file] = name;
  py.make_import_paths(file);
  const start = new Function(`${py.py2js({ src, filename: file }, name, name).to_js()}\nreturn locals`);
  py.imported[name] = py.module.$factory(name);
  return () => start();
}

const output = `
import _sys, builtins
class Output:
    def write(self, text):
        self.send(text)
        return len(text)
    def flush(self):
        pass
def input(prompt=""):
    raise EOFError("EOF when reading a line")
def open(file, *how, **options):
    raise FileNotFoundError(f"[Errno 2] No such file or directory: {file!r}")
_sys.stdout = _sys.stderr = output = Output()
def exit(code=None):
    raise SystemExit(code)
builtins.input, builtins.open, builtins.exit, builtins.quit = input, open, exit, exit
`;

const ownFormat = py.format_float;
py.format_float = (float, written) =>
  formatFloat(float.value, String(written), (size) => String(py.$call(builtins.repr, py.fast_float(size)))) ??
  ownFormat(float, written);
py.recursion_limit = 1000;

const stream = runModule("_output", "output.py", output)().output;

offer<Python>({
  compile({ source, name }, print) {
    py.$call(builtins.setattr, stream, "send", (text: Python) => {
      print(String(text));
      return none;
    });
    const start = runModule("__main__", filename, source);
    return () => {
      const own = start()[name ?? ""];
      if (own === undefined || !py.$call(builtins.callable, own)) return undefined;
      const top = py.frame_obj;
      return (args) => {
        // A call that broke off leaves its frames behind.
        py.frame_obj = top;
        return py.$call(own, ...args.map(toPython));
      };
    };
  },
  plain,
  shown: (value) => String(py.$call(builtins.repr, value)),
  failure(thrown) {
    const error = py.exception(thrown);
    const isSyntax = py.$isinstance(error, builtins.SyntaxError);
    const message = String(isSyntax ? py.$getattr(error, "msg") : py.$call(builtins.str, error));
    return { type: py.class_name(error), message, line: lineOf(error) };
  },
});
