<!-- The game's icon. -->
<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" stroke-linecap="round" aria-hidden="true">
    <path d="M0 0h48v48H0z" fill="#e8c17c" />
    <path d="M0 10h48M0 24h48M0 38h48M10 0v48M24 0v48M38 0v48" stroke="#7a5422" />
    <path d="M10.6 39h0M24.6 25h0M38.6 11h0M10.6 25h0M24.6 39h0" stroke="#a87c3a" stroke-width="13" />
    <path d="M10 38h0M24 24h0M38 10h0" stroke="#15171d" stroke-width="12.5" />
    <path d="M8 36h0M22 22h0M36 8h0" stroke="#565b66" stroke-width="3" />
    <path d="M10 24h0M24 38h0" stroke="#ffffff" stroke-width="12.5" />
  </svg>
</template>
