/** A piece of Brython's source, and what takes its place. */
export type Mend = [old: string, mended: string];

/** Where Brython differs from CPython in something that a first course meets. tests/web/cpython.test.ts has a case of each. */
export const coreMends: Mend[] = [
  // A dict keeps the order of keys such as "2" and "1", which decides ties in a vote.
  ["if(isNaN(int)||int >=0){", "if(isNaN(int)){"],
  // Deleting from a dict ends a loop over it.
  [
    "delete self[key]\nreturn _b_.None}else{",
    "delete self[key];self[VERSION]=(self[VERSION]??0)+1\nreturn _b_.None}else{",
  ],
  // A descent that diverges ends with an OverflowError.
  [
    "return fast_float(Math.pow(x,y))",
    `if(!isFinite(Math.pow(x,y))){$B.RAISE(_b_.OverflowError,"(34, 'Numerical result out of range')")}
    return fast_float(Math.pow(x,y))`,
  ],
  // A sum of floats carries what rounding has lost (Neumaier), as since Python 3.12.
  [
    "for(var _item of $B.make_js_iterator(iterable)){res=$B.rich_op('__add__',res,_item)}\nreturn res}",
    `var lost=0
    for(var _item of $B.make_js_iterator(iterable)){var a=res.value,b=_item.value
    var areFloats=res.ob_type===_b_.float && _item.ob_type===_b_.float
    res=$B.rich_op('__add__',res,_item)
    if(areFloats){lost+=Math.abs(a)>=Math.abs(b) ? a-res.value+b : b-res.value+a}}
    return lost && isFinite(lost) && res.ob_type===_b_.float ? $B.fast_float(res.value+lost) : res}`,
  ],
  // A module that is not here is nowhere, so nothing is asked of the network.
  [
    "if($B.use_VFS){meta_path.push($B.finders.VFS)}",
    "$B.import_info[filename]={meta_path:[$B.finders.VFS],path_hooks,path};return;",
  ],
  // A dict's keys and values are printed as a list's items are.
  ["{keys}])`", "{keys.join(', ')}])`"],
  ["{values}])`", "{values.map(x=>_b_.repr(x)).join(', ')}])`"],
  // "%.2e" % x is written as format(x, ".2e") is.
  [
    "ret+=func(value,fmt,type)",
    `ret+='eEfFgG'.includes(fmt.conversion_type) && value.ob_type===_b_.float
    ? $B.format_float(value,(fmt.left ? '<' : '')+(fmt.sign ? '+' : fmt.space ? ' ' : '')+(fmt.alternate ? '#' : '')+
      (fmt.pad_char=='0' && !fmt.left ? '0' : '')+(fmt.padding ?? '')+'.'+(fmt.precision ?? 6)+fmt.conversion_type)
    : func(value,fmt,type)`,
  ],
  // A line that is indented too little is an IndentationError, and one that is indented too much is named itself.
  [
    "if(last_token.num_type==INDENT ||last_token.num_type==DEDENT){",
    `if(p.tokens.at(-1)?.message?.startsWith('unindent')){last_token=p.tokens.at(-1)
    return $B.make_error_known_token(_b_.IndentationError,p.filename,last_token,last_token.message)}
    if(last_token.num_type==INDENT){
    return $B.make_error_known_token(_b_.IndentationError,p.filename,last_token,"unexpected indent")}
    if(last_token.num_type==DEDENT){`,
  ],
];

/** By module. Most spare imports that would bring in a tenth of the library for nothing that can be used here. */
export const moduleMends: Record<string, Mend[]> = {
  random: [
    [
      "from os import urandom as _urandom",
      "def _urandom(count): return bytes(_random.Random().getrandbits(8) for _ in range(count))",
    ],
    ["import os as _os", "_os=None"],
  ],
  statistics: [["from decimal import Decimal", "class Decimal: pass"]],
  _io: [["import os\n", "os=None\n"]],
  itertools: [
    [
      "import operator\n",
      `import operator
def pairwise(iterable):
 first=True
 for item in iterable:
  if not first: yield last,item
  first,last=False,item
`,
    ],
  ],
};

export function mended(source: string, mends: Mend[] = []): string {
  return mends.reduce((text, [old, own]) => {
    if (text.split(old).length !== 2) throw new Error(`Brython no longer has this exactly once: ${old}`);
    return text.replace(old, () => own);
  }, source);
}
