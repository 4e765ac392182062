#include "mz-phrases.h"

#include <string.h>

enum {
  SHORTEST_PART = 4, /* of a compound word, in bytes */
};

/* In the order of MzSense. A word may have several. */
static const char *const words[] = {
    "đi の trovata encontrada trouvée 到达 到達 に atteint alcanzado alcançado raggiunto "
    "достигнута найдена znaleziono gevonden bulundu ditemukan adalah jadi toplam totaal totale "
    "całkowity celková الكلية कुल tổng it its done reached ans erreicht ergebnis also son sua "
    "seu su het zijn wynosi to его итого дорівнює 이다 은 최종 lautet returned gefundener della "
    "である よって my our we i get gives thus hence therefore follows as resulting final "
    "итоговый 所求 综上 綜上 以上より 따라서 는 所以 因此 得到 如下 total overall the a of is "
    "was has with so there found find exists exist can be could answer result gesamt die der "
    "des es gibt ist sind betragen beträgt gefunden conclusion km solved trouvé encontrado "
    "trovato ответ 答 el la le il o de del du do di est è é hay existe esiste há y n finale "
    "общая итоговая равна найден существует 总 總 最终 最終 的 为 為 是 找到 存在 共 了 个 個 "
    "総 合計 は 총 number count anzahl 数 數 수",
    "kürzeste terpendek najkrótsza plus court menor кратчайший найкоротший kortste optimal "
    "shortest cheapest best least lowest minimum minimal optimale kürzester kürzesten óptimo "
    "mínimo ottimo ótimo кратчайшего 最短 最优 最優 最佳 最小 最低 최단",
    "đường yol rute väg vägen पथ pad unreachable 不可达 不可達 path route solution pfad pfades "
    "weg weges wegkosten lösung camino caminho ruta solución solução chemin percorso cammino "
    "soluzione ścieżka ścieżki путь пути 路径 路徑 路线 路線 解 経路 경로 маршрут шлях cesta "
    "مسار المسار مسیر מסלול jalur drumul",
    "kostnad kostnaden maliyet maliyeti biaya κόστος التكلفة تكلفة هزینه लागत költség costing "
    "cuesta kostet kost вартість cost costs kosten coste costo coût custo koszt стоимость 代价 "
    "代價 成本 花费 花費 耗散 耗散值 コスト 비용",
    "no not none null nil unreachable infinite infinity inf kein keinen keine aucun pas ningún "
    "nessun non nenhum não brak нет не 无 無 没有 沒有 不 未 找不到 不可达 不可達 なし ない "
    "ありません 없음",
    "node nodes cell cells state states knoten nodos nœuds nodi nós узлов 节点 節點 结点 次 "
    "ノード 回 노드",
    "expansions expanded expansionen expandierte expansiones expandidos développés espansioni "
    "espansi expansões раскрыто 扩展 擴展 展开 展開 확장",
    "if one any to from 若",
    "summary volgorde kolejność zusammenfassung récapitulatif resumen 总结 總結 汇总 order "
    "sequence closed visited explored popped settled iteration reihenfolge besucht orden ordre "
    "ordine ordem visitad visitat visités порядок посещен итерац 顺序 順序 次序 序列 访问 訪問 "
    "迭代 关闭 關閉 順番 순서 방문",
    "length len länge longitud longueur lunghezza comprimento длина 长度 長度 長さ 길이",
    "goal target ziel meta objetivo objectif obiettivo cel doel mål hedef tujuan цель ціль 目标 "
    "目標 终点 終點 ゴール 목표 搜索完成 搜尋完成 搜索成功",
};

static const char *const *get_words(gsize sense) {
  static GStrv folded[G_N_ELEMENTS(words)];
  static gsize made;
  if (g_once_init_enter(&made)) {
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
      folded[i] = mz_tokens_fold_words(words[i]);
    g_once_init_leave(&made, TRUE);
  }
  return (const char *const *)folded[sense];
}

/* Moves past the longest known word that stands at a place in a token. */
static MzSense read_part(const MzTokens *tokens, const MzToken *token, gsize *at) {
  MzSense sense = MZ_SENSE_UNKNOWN;
  gsize longest = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    for (const char *const *word = get_words(i); *word != NULL; word++) {
      const gsize length = **word == tokens->folded->str[*at] ? strlen(*word) : 0;
      if (length >= MAX(longest, 1) && strncmp(tokens->folded->str + *at, *word, length) == 0 &&
          (token->is_unspaced || length >= SHORTEST_PART || length == token->length)) {
        sense = (length == longest ? sense : 0) | 1 << i;
        longest = length;
      }
    }
  }
  *at += longest;
  return sense;
}

guint mz_phrase_read(const MzMentions *mentions, const MzToken *first, const MzToken *end) {
  guint senses = 0;
  gsize at = 0;
  for (const MzToken *token = first; token < end; token++) {
    const gboolean letters_item =
        token->length == 1 && mz_token_is_any(token - 1, "\n(") && mz_token_is_any(token + 1, ").");
    senses |= mz_token_is(token, L'∞') ? MZ_SENSE_DENIAL : 0;
    if (!mz_mentions_is_word(mentions, token) || letters_item)
      continue;
    for (at = MAX(at, token->at); at < token->at + token->length && !(senses & MZ_SENSE_UNKNOWN);)
      senses |= read_part(mentions->tokens, token, &at);
  }
  return senses;
}

guint mz_phrase_skim(const MzMentions *mentions, const MzToken *first, const MzToken *end) {
  guint senses = 0;
  for (const MzToken *token = first; token < end; token++)
    senses |= mz_phrase_read(mentions, token, token + 1);
  return senses & ~(guint)MZ_SENSE_UNKNOWN;
}

gboolean mz_phrase_is_conjunction(const MzTokens *tokens, const MzToken *first,
                                  const MzToken *end) {
  static const char *const conjunctions[] = {
      "and", "und", "et", "y", "e",  "i",   "a", "en", "og", "och", "ja", "ve", "dan",
      "si",  "es",  "va", "и", "та", "και", "و", "和", "与", "與",  "及", "と"};
  first += mz_token_is(first, ',');
  for (gsize i = 0; i < G_N_ELEMENTS(conjunctions) && first + 1 == end; i++)
    if (mz_tokens_spell(tokens, first, conjunctions[i]))
      return TRUE;
  return FALSE;
}
