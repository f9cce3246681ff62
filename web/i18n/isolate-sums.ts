export const rightToLeftLetters = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufefc]/;

const run = /[\p{sc=Latin}\p{sc=Greek}\p{N}\p{Sm}_^*/%\u066a-\u066c\u00b7.,()[\]{} -]+/gu;
/** From the first operand, with its sign, to the last. */
const body = /(?:[-\u2212\u221a](?! ))?[([{\p{L}\p{N}](?:.*[)\]}\p{L}\p{N}%\u066a])?/u;
const operator = /[\p{Sm}*^\u00b7]| [-/] |(?:^|[ (])-[\p{N}{]/u;

const opened = (text: string): number => text.split("(").length - text.split(")").length;

/** In right-to-left text "3 - 5 = -2" would be laid out from the right, piece by piece. This keeps each sum as written. */
export const withSumsIsolated = (text: string): string =>
  text.replace(run, (whole) =>
    whole.replace(body, (sum) => {
      if (!operator.test(sum)) return sum;
      // A bracket whose fellow stands among the words belongs to the sentence.
      const before = opened(sum) > 0 && sum.startsWith("(") ? "(" : "";
      const after = opened(sum) < 0 && sum.endsWith(")") ? ")" : "";
      return `${before}\u2066${sum.slice(before.length, sum.length - after.length)}\u2069${after}`;
    }),
  );
