#include "cli/crosscheck/table.h"

#define ROW_FORMAT "%-9s %-10s %8s %10s %9s %8s  %s\n"

typedef struct {
  char text[48];
} Cell;

static json_int_t integer_at(const json_t *object, const char *key) {
  return json_integer_value(json_object_get(object, key));
}

static const char *text_at(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

static Cell number_cell(const json_t *object, const char *key) {
  Cell cell = {"-"};
  if (json_is_integer(json_object_get(object, key)))
    snprintf(cell.text, sizeof cell.text, "%" JSON_INTEGER_FORMAT, integer_at(object, key));
  return cell;
}

static Cell minimum_cell(const json_t *entry) {
  Cell cell = number_cell(entry, "upper");
  if (json_is_true(json_object_get(entry, "none")))
    return (Cell){"none"};
  if (integer_at(entry, "lower") != integer_at(entry, "upper"))
    snprintf(cell.text, sizeof cell.text, "%.20s..%.20s", number_cell(entry, "lower").text,
             number_cell(entry, "upper").text);
  return cell;
}

void print_table_heading(void) {
  printf(ROW_FORMAT, "board", "engine", "minimum", "count", "classes", "seconds", "outcome");
}

static void print_disagreement(const json_t *disagreement) {
  const json_t *board = json_object_get(disagreement, "board");
  printf("  %s\n", text_at(disagreement, "reason"));
  for (size_t i = 0; i < json_array_size(board); i++)
    printf("%s(%" JSON_INTEGER_FORMAT ",%" JSON_INTEGER_FORMAT ")%s", i == 0 ? "    " : " ",
           json_integer_value(json_array_get(json_array_get(board, i), 0)),
           json_integer_value(json_array_get(json_array_get(board, i), 1)),
           i + 1 == json_array_size(board) ? "\n" : "");
}

void print_table_rows(const json_t *report) {
  Cell size;
  snprintf(size.text, sizeof size.text, "%" JSON_INTEGER_FORMAT "x%" JSON_INTEGER_FORMAT,
           integer_at(report, "rows"), integer_at(report, "columns"));
  const json_t *entries = json_object_get(report, "engines");
  for (size_t i = 0; i < json_array_size(entries); i++) {
    const json_t *entry = json_array_get(entries, i);
    Cell seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.2f",
             json_real_value(json_object_get(entry, "seconds")));
    printf(ROW_FORMAT, size.text, text_at(entry, "engine"), minimum_cell(entry).text,
           number_cell(entry, "count").text, number_cell(entry, "classes").text, seconds.text,
           text_at(entry, *text_at(entry, "note") ? "note" : "outcome"));
  }
  const json_t *published = json_object_get(report, "published");
  if (json_is_object(published))
    printf(ROW_FORMAT, size.text, "published", number_cell(published, "minimum").text,
           number_cell(published, "count").text, number_cell(published, "classes").text, "",
           text_at(published, "source"));
  const json_t *file = json_object_get(report, "against");
  if (json_is_object(file))
    printf(
        "%s: the file has %s boards in %s classes: %s invalid, %s repeated, %s classes missing\n",
        size.text, number_cell(file, "boards").text, number_cell(file, "classes").text,
        number_cell(file, "invalid").text, number_cell(file, "repeated").text,
        number_cell(file, "missing").text);
  const json_t *disagreements = json_object_get(report, "disagreements");
  printf("%s: %s, %s of %zu finished\n", size.text, text_at(report, "verdict"),
         number_cell(report, "finished").text, json_array_size(entries));
  for (size_t i = 0; i < json_array_size(disagreements); i++)
    print_disagreement(json_array_get(disagreements, i));
  fflush(stdout);
}
