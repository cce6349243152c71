<!-- The game's icon. -->
<template>
  <svg viewBox="0 0 48 48" width="100%" height="100%" stroke-linejoin="round" aria-hidden="true">
    <path d="M0 0h48v48H0z" fill="#6b35a8" />
    <circle cx="24" cy="24" r="21" fill="#a4d46a" stroke="#d9a6ff" stroke-width="2" />
    <g stroke="#2b1d2a" stroke-width="1.8">
      <path d="M24 19l10 5v11l-10 5-10-5V24z" fill="#19b5d6" />
      <path d="M24 19l10 5-10 5-10-5z" fill="#b6f6ff" />
      <path d="M24 29v11" />
      <path d="M16 19L14 9l6 4 4-7 4 7 6-4-2 10q-8 3-16 0z" fill="#ffd23f" />
    </g>
  </svg>
</template>
