<!-- An animation that shows that something is under way. -->
<template>
  <span class="dots" aria-hidden="true"><i v-for="dot in 3" :key="dot" /></span>
</template>

<style scoped>
.dots {
  display: inline-flex;
  gap: 5px;
}
i {
  width: 10px;
  height: 10px;
  border-radius: 50%;
  background: var(--accent);
  animation: hop 0.5s infinite alternate;
}
i:nth-child(2) {
  animation-delay: 0.15s;
}
i:nth-child(3) {
  animation-delay: 0.3s;
}
@keyframes hop {
  to {
    opacity: 0.4;
    translate: 0 -6px;
  }
}
</style>
