<!-- The game's icon. -->
<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <path d="M0 0h48v48H0z" fill="#ffdfa3" />
    <path d="M0 26q8-16 16-4 9-18 20-2 6-8 12-2v30H0z" fill="#8fb8ad" />
    <path d="M0 32q24-6 48 0v16H0z" fill="#8dbb5a" />
    <g stroke="#2b1d2a" stroke-width="1.6">
      <path d="M38 43V14" fill="none" stroke-width="2.2" />
      <path d="M38 4l4 8-4 4-4-4z" fill="#eef3f8" />
      <path d="M21 10q0-5 5-6" fill="none" />
      <path d="M16 25a8.5 8.5 0 1 1 10 0 11 10 0 1 1-10 0z" fill="#ea4b3c" />
      <path d="M15 25h12v3H15z" fill="#ffd34d" />
      <path d="M20 17v2M25 17v2" stroke-width="2.4" />
      <circle cx="37" cy="33" r="3" fill="#ea4b3c" />
    </g>
  </svg>
</template>
