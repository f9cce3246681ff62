// The little of Brython's inner workings that we use. Its version is pinned, and tests hold it to CPython.

export type Python = unknown;
export type Callable = (...args: Python[]) => Python;

export interface Brython {
  builtins: Record<string, Callable & Record<string, Callable>>;
  imported: Record<string, Python>;
  /** Modules by name: their kind, their source and what they import. */
  VFS: Record<string, [".py" | ".js", string, string[]?, number?]>;
  /** The JavaScript that Python modules have been translated to. */
  precompiled: Record<string, string | string[]>;
  file_cache: Record<string, string>;
  url2name: Record<string, string>;
  frame_obj: unknown;
  recursion_limit: number;
  format_float(float: { value: number }, specification: Python): string;
  module: { $factory(name: string): Python };
  py2js(
    source: { src: string; filename: string; imported?: boolean },
    module: string,
    scope: string,
  ): { to_js(): string };
  make_import_paths(filename: string): void;
  module_setattr(module: Python, name: string, value: Python): void;
  $call(callable: Python, ...args: Python[]): Python;
  $getattr(object: Python, name: string, fallback?: Python): Python;
  $list(items: Python[]): Python;
  $isinstance(object: Python, kind: Python): boolean;
  String(text: string): Python;
  fast_float(value: number): Python;
  class_name(object: Python): string;
  exception(error: unknown): Python;
  RAISE(kind: Python, message: string): never;
}

export const brython = (): Brython => (globalThis as unknown as { __BRYTHON__: Brython }).__BRYTHON__;
