#include "CICU.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/uenum.h>
#include <unicode/uloc.h>
#include <unicode/unumberformatter.h>
#include <unicode/upluralrules.h>
#include <unicode/ures.h>
#include <unicode/ustring.h>

#define FUNCTIONS(X) \
  X(u_strFromUTF8) X(u_strToUTF8) X(uenum_close) X(uenum_openCharStringsEnumeration) X(uloc_acceptLanguage) \
  X(uloc_forLanguageTag) X(unumf_close) X(unumf_closeResult) X(unumf_formatDouble) X(unumf_openForSkeletonAndLocale) \
  X(unumf_openResult) X(unumf_resultToString) X(uplrules_close) X(uplrules_open) X(uplrules_selectFormatted) \
  X(ures_close) X(ures_open)

// ICU's headers give each name the suffix of their version, so the library must be of that version too.
#define QUOTED(name) #name
#define DECLARE(name) typeof(name) *name;
#define FIND(name) &&(icu.name = dlsym(library, QUOTED(name)))

static struct {
  FUNCTIONS(DECLARE)
} icu;

bool reel_icu_load(void) {
#ifdef __APPLE__
  const char *prefixes[] = {REEL_PREFIXES};
  void *library = NULL;
  for (size_t i = 0; !library && i < sizeof prefixes / sizeof *prefixes; i++) {
    char path[1024];
    snprintf(path, sizeof path, "%s/lib/libicui18n.%s.dylib", prefixes[i], U_ICU_VERSION_SHORT);
    library = dlopen(path, RTLD_LAZY);
  }
#else
  void *library = dlopen("libicui18n.so." U_ICU_VERSION_SHORT, RTLD_LAZY);
#endif
  return library FUNCTIONS(FIND);
}

static void read_tag(const char *tag, char locale[ULOC_FULLNAME_CAPACITY]) {
  UErrorCode status = U_ZERO_ERROR;
  icu.uloc_forLanguageTag(tag, locale, ULOC_FULLNAME_CAPACITY - 1, NULL, &status);
  locale[U_SUCCESS(status) ? ULOC_FULLNAME_CAPACITY - 1 : 0] = 0;
}

bool reel_icu_format(double number, const char *skeleton, const char *language, char *text, char *category) {
  enum { capacity = reel_icu_text_capacity };
  char locale[ULOC_FULLNAME_CAPACITY];
  UChar units[capacity];
  UErrorCode status = U_ZERO_ERROR;
  read_tag(language, locale);
  UPluralRules *rules = icu.uplrules_open(locale, &status);

  // For a language that it has no data of, ICU would take the machine's.
  UErrorCode found = U_ZERO_ERROR;
  icu.ures_close(icu.ures_open(NULL, locale, &found));
  const char *known = found == U_USING_DEFAULT_WARNING ? "root" : locale;

  icu.u_strFromUTF8(units, capacity, NULL, skeleton, -1, &status);
  UNumberFormatter *formatter = icu.unumf_openForSkeletonAndLocale(units, -1, known, &status);
  UFormattedNumber *result = icu.unumf_openResult(&status);
  icu.unumf_formatDouble(formatter, number, result, &status);
  int32_t length = icu.unumf_resultToString(result, units, capacity, &status);
  icu.u_strToUTF8(text, capacity - 1, NULL, units, length, &status);
  length = icu.uplrules_selectFormatted(rules, result, units, capacity, &status);
  icu.u_strToUTF8(category, capacity - 1, NULL, units, length, &status);
  icu.unumf_closeResult(result);
  icu.unumf_close(formatter);
  icu.uplrules_close(rules);
  return U_SUCCESS(status);
}

int reel_icu_match(const char *wanted, const char *offered, int count) {
  char own[ULOC_FULLNAME_CAPACITY], best[ULOC_FULLNAME_CAPACITY] = "";
  char (*locales)[ULOC_FULLNAME_CAPACITY] = calloc(count, sizeof *locales);
  const char **names = calloc(count, sizeof *names), *reader = own;
  int index = locales && names ? count : 0;
  read_tag(wanted, own);
  for (int i = 0; i < index; i++, offered += strlen(offered) + 1) {
    read_tag(offered, locales[i]);
    names[i] = locales[i];
  }
  UErrorCode status = U_ZERO_ERROR;
  UAcceptResult result;
  UEnumeration *list = icu.uenum_openCharStringsEnumeration(names, index, &status);
  icu.uloc_acceptLanguage(best, sizeof best - 1, &result, &reader, 1, list, &status);
  icu.uenum_close(list);
  while (--index >= 0 && strcmp(names[index], best) != 0) {}
  free(locales);
  free(names);
  return index;
}
