#define _GNU_SOURCE
#include "CMachine.h"

bool reel_has_avx2(void) {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

typedef void (*visitor)(const char *, const void *, size_t, void *);

#ifdef __APPLE__
#include <mach-o/dyld.h>

// The system's libraries are in no file, so only their UUIDs tell their builds apart.
void reel_visit_loaded_code(visitor visit, void *context) {
  for (uint32_t index = 0; index < _dyld_image_count(); index++) {
    const struct mach_header_64 *header = (const void *)_dyld_get_image_header(index);
    if (header == NULL) continue;
    const struct uuid_command *id = NULL;
    const struct load_command *command = (const void *)(header + 1);
    for (uint32_t left = header->ncmds; left > 0; left--) {
      if (command->cmd == LC_UUID) id = (const void *)command;
      command = (const void *)((const char *)command + command->cmdsize);
    }
    visit(_dyld_get_image_name(index), id ? id->uuid : NULL, id ? sizeof id->uuid : 0, context);
  }
}

void reel_keep_freed_memory(void) {}
#else
#include <link.h>
#include <malloc.h>

struct visit {
  visitor visit;
  void *context;
};

static size_t padded(size_t length, size_t alignment) { return (length + alignment - 1) / alignment * alignment; }

static int visit_object(struct dl_phdr_info *object, size_t, void *data) {
  const struct visit *caller = data;
  const void *id = NULL;
  size_t length = 0;
  for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    const size_t alignment = segment->p_align == 8 ? 8 : 4;
    for (size_t offset = 0; segment->p_type == PT_NOTE && offset + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
      const ElfW(Nhdr) *note = (const void *)(object->dlpi_addr + segment->p_vaddr + offset);
      const size_t start = padded(sizeof *note + note->n_namesz, alignment);
      if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == sizeof ELF_NOTE_GNU) {
        id = (const char *)note + start;
        length = note->n_descsz;
      }
      offset += start + padded(note->n_descsz, alignment);
    }
  }
  caller->visit(*object->dlpi_name ? object->dlpi_name : "/proc/self/exe", id, length, caller->context);
  return 0;
}

void reel_visit_loaded_code(visitor visit, void *context) { dl_iterate_phdr(visit_object, &(struct visit){visit, context}); }

void reel_keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  // A thread's heap starts with this much, untouched. Beyond it, each further page costs a system call.
  mallopt(M_TOP_PAD, 64 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
}
#endif
