"""System call numbers as NAME:x86-64:AArch64, from the kernel's headers. A dash means none."""

# Harmless whatever their arguments: they reach only the process itself, or paths and descriptors
# that the file confinement lets it have.
HARMLESS = """
brk:12:214 munmap:11:215 mremap:25:216 mprotect:10:226 madvise:28:233 msync:26:227

read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 lseek:8:62 close:3:57
dup:32:23 dup2:33:- dup3:292:24 pipe:22:- pipe2:293:59 ftruncate:77:46 fsync:74:82 fdatasync:75:83
getdents64:217:61 sendto:44:206 recvfrom:45:207 getsockname:51:204

stat:4:- fstat:5:80 lstat:6:- newfstatat:262:79 statx:332:291 access:21:- faccessat:269:48
faccessat2:439:439 readlink:89:- readlinkat:267:78 getcwd:79:17 chdir:80:49 fchdir:81:50 mkdir:83:-
mkdirat:258:34 rmdir:84:- unlink:87:- unlinkat:263:35 rename:82:- renameat:264:38 renameat2:316:276
umask:95:166

futex:202:98 poll:7:- ppoll:271:73 select:23:- pselect6:270:72 epoll_create1:291:20
epoll_ctl:233:21 epoll_wait:232:- epoll_pwait:281:22 nanosleep:35:101 clock_nanosleep:230:115
pause:34:- sched_yield:24:124 restart_syscall:219:128

rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139 rt_sigtimedwait:128:137
rt_sigsuspend:130:133 sigaltstack:131:132 alarm:37:- setitimer:38:103 getitimer:36:102

set_robust_list:273:99 rseq:334:293 exit:60:93 exit_group:231:94

getpid:39:172 gettid:186:178 getuid:102:174 geteuid:107:175 getgid:104:176 getegid:108:177
uname:63:160 sysinfo:99:179 times:100:153 getrusage:98:165 getrlimit:97:163 getrandom:318:278
sched_getaffinity:204:123 clock_gettime:228:113 clock_getres:229:114 gettimeofday:96:169 time:201:-
"""
# Allowed with some arguments only. seccomp.py has the conditions.
CONDITIONAL = """
open:2:- openat:257:56 clone:56:220 clone3:435:435 kill:62:129 tgkill:234:131 fcntl:72:25
ioctl:16:29 prlimit64:302:261 socketpair:53:199 mmap:9:222
"""
# For each machine: the kernel's name for its calling convention, and its column above.
MACHINES = {"x86_64": (0xC000003E, 1), "aarch64": (0xC00000B7, 2)}


def numbers(table: str, machine: str) -> dict[str, int]:
    column = MACHINES[machine][1]
    rows = (entry.split(":") for entry in table.split())
    return {row[0]: int(row[column]) for row in rows if row[column] != "-"}
