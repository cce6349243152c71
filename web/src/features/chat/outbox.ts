/** The lines that the user has typed and the server has not taken yet. */
import { reactive, shallowRef, watch } from "vue";
import { useAttempt } from "@/shared/api/attempt";
import { userId } from "@/shared/session";

/** A line keeps its key when it is sent again, so a lost reply does not make the server store it twice. */
type Post = (text: string, key: string) => Promise<unknown>;

/** Send lines one at a time, so that they arrive in order. One that fails stays, and so do those behind it. */
function createOutbox(post: Post) {
  const author = userId.value;
  const lines = shallowRef<{ id: number; text: string }[]>([]);
  const { problem, attempt } = useAttempt();
  const keyPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let lastId = 0;

  /** Take a line out, and return its text. */
  function remove(id: number) {
    const line = lines.value.find((each) => each.id === id);
    lines.value = lines.value.filter((each) => each !== line);
    if (!lines.value.length) problem.value = undefined;
    return line?.text;
  }

  /** Add a line, unless it is blank, and send all that are waiting. */
  async function send(text = "") {
    if (text.trim()) lines.value = [...lines.value, { id: ++lastId, text }];
    await attempt(async () => {
      for (let line; (line = lines.value[0]) && userId.value === author; remove(line.id))
        await post(line.text, `${keyPrefix}-${line.id}`);
    });
  }

  return reactive({ lines, problem, send, remove });
}

const outboxes = new Map<string, ReturnType<typeof createOutbox>>();
watch(userId, () => outboxes.clear(), { flush: "sync" });

/** Return a channel's outbox. It outlasts its page, so a line that fails after the user has left is there on return. */
export function outboxOf(channel: string, post: Post) {
  const outbox = outboxes.get(channel) ?? createOutbox(post);
  outboxes.set(channel, outbox);
  return outbox;
}
