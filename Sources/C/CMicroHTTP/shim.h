#include <microhttpd.h>
#include <netinet/in.h>

// Swift cannot call functions with variable arguments.
static inline struct MHD_Daemon *reel_serve_on_loopback(uint16_t port, size_t stack_bytes, MHD_AccessHandlerCallback handler,
                                                        void *context) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  return MHD_start_daemon(
      MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO | MHD_USE_ITC, port, NULL, NULL, handler,
      context, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT, 64u, MHD_OPTION_CONNECTION_TIMEOUT, 120u,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)1 << 18, MHD_OPTION_THREAD_STACK_SIZE, stack_bytes, MHD_OPTION_END);
}

static inline uint16_t reel_port_of(struct MHD_Daemon *daemon) {
  return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}
