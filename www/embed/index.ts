// The embed script. It defines <go-chess>, and leaves no global behind.

import "./element.ts";
