/** The logged-in user's role on the site. */
import { ref } from "vue";

/** Return the role, which is undefined for a visitor and while it loads. */
export const useRole = () => ref<"admin" | "teacher" | "user">();
