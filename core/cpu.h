/* The hot loops are compiled for several instruction sets, and one is chosen at run time. */
#ifndef CORE_CPU_H
#define CORE_CPU_H

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512 } CpuPath;

#ifdef __x86_64__

#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512 __attribute__((target("avx512f,avx2,bmi,bmi2,popcnt")))

static inline CpuPath cpu_best_path(void) {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
    return CPU_PORTABLE;
  return __builtin_cpu_supports("avx512f") ? CPU_AVX512 : CPU_AVX2;
}

#else

#define TARGET_AVX2
#define TARGET_AVX512

static inline CpuPath cpu_best_path(void) {
  return CPU_PORTABLE;
}

#endif

#endif
