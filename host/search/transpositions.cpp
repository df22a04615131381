#include "search/transpositions.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace parlor::host {

void Transpositions::Release::operator()(Bucket* buckets) const { std::free(buckets); }

std::size_t Transpositions::buckets_for(std::uint64_t entries, std::size_t bytes) {
  return std::clamp<std::uint64_t>(entries / slots_in_bucket, 16, bytes / sizeof(Bucket));
}

void Transpositions::reset(std::uint64_t entries, std::size_t bytes) {
  size_ = buckets_for(entries, bytes);
  if (size_ > allocated_) {
    buckets_.reset();  // never hold both
    allocated_ = 0;
    // With small pages, nearly every look into a large table would also miss the page table.
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t needed = size_ * sizeof(Bucket);
    const std::size_t alignment = needed >= huge_page ? huge_page : alignof(Bucket);
    void* room = nullptr;
    if (posix_memalign(&room, alignment, needed) != 0) throw std::bad_alloc();
    if (alignment == huge_page) madvise(room, needed, MADV_HUGEPAGE);
    buckets_.reset(static_cast<Bucket*>(room));
    allocated_ = size_;
  }
  std::uninitialized_value_construct_n(buckets_.get(), size_);
}

void Transpositions::renew(std::uint64_t entries, std::size_t bytes) {
  if (buckets_for(entries, bytes) > 2 * size_) reset(entries, bytes);
  age_ += ages_begin;
}

}  // namespace parlor::host
