#include "mz-wrapping.h"

#include <string.h>

enum {
  LEAST_MARGIN = 48, /* in characters */
  RAGGEDNESS = 4,    /* what a line may fall short of the margin for no reason */
};

static glong measure(const MzTokens *tokens, const MzToken *first, const MzToken *end) {
  return end > first ? g_utf8_strlen(tokens->source + first->start, end[-1].end - first->start) : 0;
}

static glong measure_line(const MzTokens *tokens, const MzToken *line) {
  return line->space + measure(tokens, line, mz_token_find_line_end(line));
}

/* What follows would not have fitted on the line, and is no item of a list. */
static gboolean is_full(const MzTokens *tokens, const MzToken *line, glong margin) {
  const MzToken *next = mz_token_find_line_end(line) + 1;
  const MzToken *end = next + 1;
  if (mz_token_is_any(next, "\n-*•|#") ||
      (next->kind == MZ_TOKEN_NUMBER && mz_token_is_any(next + 1, ".)") &&
       line->kind == next->kind && mz_token_is(next - 2, '.')))
    return FALSE;
  while (end->space == 0 && !end->is_unspaced && !mz_token_is(end, '\n'))
    end++;
  return measure_line(tokens, line) + RAGGEDNESS + measure(tokens, next, end) >= margin;
}

/* Some sentence begins within a line, another runs over the end of one, and the last is ended. */
static gboolean is_prose(const MzToken *first, const MzToken *end) {
  gboolean begins_within = FALSE;
  gboolean runs_over = FALSE;
  for (const MzToken *token = first + 1; token < end; token++) {
    begins_within |= mz_token_is(token - 1, '.') && !mz_token_is(token, '\n') &&
                     (token->space > 0 || token->is_unspaced) && token > first + 2 &&
                     !mz_token_is(token - 3, '\n');
    runs_over |= mz_token_is(token, '\n') && !mz_token_is(token - 1, '.');
  }
  return begins_within && runs_over && mz_token_is_any(end - 1, ".!?");
}

/* As in "(5," above "1)". */
static gboolean splits_pair(const MzToken *end) {
  return mz_token_is_any(end - 3, "([") && end[-2].kind == MZ_TOKEN_NUMBER &&
         mz_token_is(end - 1, ',') && end[1].kind == MZ_TOKEN_NUMBER &&
         mz_token_is_any(end + 2, ")]");
}

/* The end of the paragraph that begins with a line, which is that line's own if it is not wrapped.
 */
static const MzToken *find_end(const MzTokens *tokens, const MzToken *line, glong margin,
                               const MzToken **tried) {
  const MzToken *last = line;
  while (line >= *tried && margin >= LEAST_MARGIN && is_full(tokens, last, margin))
    last = mz_token_find_line_end(last) + 1;
  const MzToken *end = mz_token_find_line_end(last);
  *tried = MAX(*tried, end);
  if (!is_prose(line, end))
    end = mz_token_find_line_end(line);
  while (splits_pair(end))
    end = mz_token_find_line_end(end + 1);
  return end;
}

/* The longest line that runs over into another. */
static glong find_margin(const MzTokens *tokens) {
  glong margin = 0;
  for (const MzToken *line = tokens->items, *end; line < tokens->items + tokens->count;
       line = end + 1) {
    end = mz_token_find_line_end(line);
    if (!mz_token_is(end + 1, '\n'))
      margin = MAX(margin, measure_line(tokens, line));
  }
  return margin;
}

void mz_wrapping_undo(MzTokens *tokens) {
  const glong margin = find_margin(tokens);
  const MzToken *const limit = tokens->items + tokens->count;
  const MzToken *tried = tokens->items;
  MzToken *kept = tokens->items;
  guint32 joined = 0;
  for (MzToken *token = tokens->items; token < limit;) {
    const MzToken *end = find_end(tokens, token, margin, &tried);
    for (; token <= end; token++) {
      if (token < end && mz_token_is(token, '\n')) {
        tokens->folded->str[token->at] = ' ';
        token[1].space = !token[1].is_unspaced;
        joined++;
      } else {
        *kept = *token;
        kept++->line -= joined;
      }
    }
  }
  for (int i = 0; i < MZ_TOKEN_MARGIN; i++) {
    kept[i] = limit[i];
    kept[i].line -= joined;
  }
  tokens->count = kept - tokens->items;
}
