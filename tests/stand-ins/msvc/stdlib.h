/* What the core uses of Microsoft's stdlib.h, and the two macros that it gives to C. */
#pragma once
#include <stddef.h>

void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
int abs(int n);
long long llabs(long long n);
void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));

#define max(a, b) (((a) > (b)) ? (a) : (b))
#define min(a, b) (((a) < (b)) ? (a) : (b))
