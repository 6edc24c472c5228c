// The usual solver in C: a trie with 26 children a node, walked from every cell in every direction.
// It reads an unspaced grid and a list with one word a line, both in the letters a to z.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int children[26];
  char is_word, is_palindrome;
} Node;

// The four directions that run forward, and then their opposites.
static const int STEPS[8][2] = {{0, 1},  {1, 0},  {1, 1},   {1, -1},
                                {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}};

static char *read_file(const char *path, long *size) {
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(2);
  }
  fseek(file, 0, SEEK_END);
  *size = ftell(file);
  rewind(file);
  char *text = calloc(*size + 1, 1);
  if (fread(text, 1, *size, file) != (size_t)*size) exit(2);
  fclose(file);
  return text;
}

static int is_palindrome(const char *word, int length) {
  for (int at = 0; at < length / 2; at++)
    if (word[at] != word[length - 1 - at]) return 0;
  return 1;
}

// Node 0 is the root. No list needs more nodes than it has bytes, and unused pages cost nothing.
static Node *build_trie(char *list, long size) {
  Node *nodes = calloc(size + 1, sizeof(Node));
  int used = 1;
  for (char *word = strtok(list, "\n"); word; word = strtok(NULL, "\n")) {
    int node = 0, length = 0;
    for (; word[length]; length++) {
      int *child = &nodes[node].children[word[length] - 'a'];
      if (!*child) *child = used++;
      node = *child;
    }
    nodes[node].is_word = 1;
    nodes[node].is_palindrome = is_palindrome(word, length);
  }
  return nodes;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long grid_size, list_size, count = 0;
  const char *grid = read_file(argv[1], &grid_size);
  char *list = read_file(argv[2], &list_size);
  const Node *nodes = build_trie(list, list_size);
  const int width = strcspn(grid, "\n"), stride = width + 1, height = (grid_size + 1) / stride;

  for (int row = 0; row < height; row++)
    for (int col = 0; col < width; col++)
      for (int direction = 0; direction < 8; direction++) {
        const int down = STEPS[direction][0], right = STEPS[direction][1];
        int node = 0;
        for (int y = row, x = col; y >= 0 && y < height && x >= 0 && x < width; y += down, x += right) {
          node = nodes[node].children[grid[y * stride + x] - 'a'];
          if (!node) break;
          // Playfold counts a palindrome once.
          if (nodes[node].is_word && (direction < 4 || !nodes[node].is_palindrome)) count++;
        }
      }
  printf("%ld\n", count);
  return 0;
}
