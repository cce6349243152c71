<!-- The winner's cup. -->
<template>
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <path d="M17 11H6c0 13 5 19 15 20M47 11h11c0 13-5 19-15 20" fill="none" stroke="#cf9410" stroke-width="4" />
    <path d="M29 38h6l2 14H27z" fill="#cf9410" />
    <path d="M15 5h34v17c0 11-7 19-17 19s-17-8-17-19z" fill="#ffc53d" />
    <path d="M20 11v11q0 7 4 11" fill="none" stroke="#fff0bd" stroke-width="2.5" stroke-linecap="round" />
    <path d="M27 28l-2-11 5 4 3-7 3 7 5-4-2 11z" fill="#a86f00" />
    <rect x="13" y="3" width="38" height="5" rx="2.5" fill="#ffdf85" />
    <rect x="22" y="50" width="20" height="5" rx="2" fill="#ffc53d" />
    <rect x="17" y="54" width="30" height="8" rx="2" fill="#5b68a3" />
  </svg>
</template>
