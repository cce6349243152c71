<!-- The game's icon. -->
<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" fill="none" stroke-linecap="round" aria-hidden="true">
    <path d="M0 0h48v48H0z" fill="var(--board-floor)" />
    <g stroke-width="8" stroke-linejoin="round">
      <path d="M10 38V24h12V11h4" stroke="var(--seat-0)" />
      <path d="M39 16v22H26" stroke="var(--seat-1)" />
    </g>
    <path d="M27 11h0" stroke="var(--seat-0)" stroke-width="11" />
    <path d="M24 38h0" stroke="var(--seat-1)" stroke-width="11" />
    <path d="M10 35h0M11 25h0M21 23h0" stroke="var(--seat-0-trim)" stroke-width="3" />
    <path d="M37 19l2 2 2-2M37 27l2 2 2-2" stroke="var(--seat-1-trim)" stroke-width="1.5" />
    <path d="M28 8.6h0M28 13.4h0M23 35.6h0M23 40.4h0" stroke="var(--board-mark)" stroke-width="4" />
    <path d="M28.7 8.6h0M28.7 13.4h0M22.3 35.6h0M22.3 40.4h0" stroke="var(--board-ink)" stroke-width="2" />
  </svg>
</template>
