#pragma once

#ifdef __wasm__
#define MW_EXPORT(name) [[clang::export_name(name)]]
#else
#define MW_EXPORT(name)
#endif
