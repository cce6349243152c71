<script setup lang="ts">
/** One student's slip, with their name and their sign-in link as a QR code and as text. */
import { date } from "@/shared/i18n";
import QrCode from "@/shared/ui/QrCode.vue";
import { msg } from "./messages";
import type { Slip } from "./roster";

defineProps<{ slip: Slip; group?: string }>();
</script>

<template>
  <article class="slip">
    <QrCode :text="slip.link" :label="msg('slips.qr')" />
    <div>
      <p v-if="group" class="fine">{{ group }}</p>
      <h3>{{ slip.name ?? slip.student_id ?? slip.email }}</h3>
      <p v-if="slip.name" class="small">{{ slip.student_id ?? slip.email }}</p>
      <p class="fine">{{ msg("slips.instruction", { date: date(slip.expires_at) }) }}</p>
    </div>
    <code>{{ slip.link }}</code>
  </article>
</template>

<style scoped>
.slip {
  display: grid;
  grid-template-columns: 28mm minmax(0, 1fr);
  align-items: center;
  gap: 1mm 2mm;
  padding: 3mm;
  border: 1px dashed #777;
  background: #fff;
  color: #000;
  line-height: 1.3;
  overflow-wrap: anywhere;
  break-inside: avoid;
}
h3 {
  font-size: 1.05rem;
}
.fine {
  margin-block: 2px;
  font-size: 0.75rem;
}
code {
  grid-column: 1 / -1;
  font-size: 0.75rem;
  word-break: break-all;
  user-select: all;
}
</style>
